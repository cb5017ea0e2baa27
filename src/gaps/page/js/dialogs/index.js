// Every sheet, by the name that `openSheet` takes. The first move does not wait for these.
import { Calendar } from "./calendar.js";
import { CustomGames, GameChooser } from "./choose-game.js";
import { Ending } from "./ending.js";
import { SaveFile } from "./files.js";
import { Help, Shortcuts } from "./help.js";
import { CoachMenu, Menu, Notice, Question, StartAgain, WholeMessage } from "./menus.js";
import { MyGames, PasteGames } from "./my-games.js";
import { NewGame, OtherDeals } from "./new-game.js";
import { FirstPhoto, OwnCards, RedealsLeft, TableShape, TapCardsIn } from "./own-cards.js";
import { PasteLayout } from "./paste-layout.js";
import { Puzzles } from "./puzzles.js";
import { Correction, LaterPhoto, Redeal, TapRedealIn, WhichRound } from "./real-table.js";
import { Settings } from "./settings.js";
import { Share } from "./share.js";
import { Solution } from "./solution.js";
import { Statistics } from "./statistics.js";
import { StudyLines } from "./study-lines.js";

export const SHEETS = {
  again: StartAgain,
  cards: OwnCards,
  coach: CoachMenu,
  correction: Correction,
  daily: Calendar,
  deals: OtherDeals,
  ending: Ending,
  entry: TapCardsIn,
  family: CustomGames,
  games: MyGames,
  help: Help,
  "later-photo": LaterPhoto,
  lines: StudyLines,
  menu: Menu,
  message: WholeMessage,
  new: NewGame,
  notice: Notice,
  paste: PasteLayout,
  "paste-games": PasteGames,
  photo: FirstPhoto,
  puzzles: Puzzles,
  question: Question,
  redeal: Redeal,
  "redeal-entry": TapRedealIn,
  redeals: RedealsLeft,
  rules: GameChooser,
  save: SaveFile,
  settings: Settings,
  shape: TableShape,
  share: Share,
  shortcuts: Shortcuts,
  solution: Solution,
  statistics: Statistics,
  "which-round": WhichRound,
};
