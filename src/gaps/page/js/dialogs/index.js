// Every sheet, by the name that `openSheet` takes. The first move does not wait for these.
import { Calendar } from "./calendar.js";
import { CustomGames, GameChooser } from "./choose-game.js";
import { Ending } from "./ending.js";
import { SaveFile } from "./files.js";
import { Help, Shortcuts } from "./help.js";
import { CoachMenu, Menu, Notice, Question, StartAgain, WholeMessage } from "./menus.js";
import { MyGames, PasteGames } from "./my-games.js";
import { NewGame, OtherDeals } from "./new-game.js";
import { OwnCards } from "./own-cards.js";
import { PasteLayout } from "./paste-layout.js";
import { Puzzles } from "./puzzles.js";
import { Settings } from "./settings.js";
import { Share } from "./share.js";
import { Statistics } from "./statistics.js";
import { StudyLines } from "./study-lines.js";

export const SHEETS = {
  again: StartAgain,
  cards: OwnCards,
  coach: CoachMenu,
  daily: Calendar,
  deals: OtherDeals,
  ending: Ending,
  family: CustomGames,
  games: MyGames,
  help: Help,
  lines: StudyLines,
  menu: Menu,
  message: WholeMessage,
  new: NewGame,
  notice: Notice,
  paste: PasteLayout,
  "paste-games": PasteGames,
  puzzles: Puzzles,
  question: Question,
  rules: GameChooser,
  save: SaveFile,
  settings: Settings,
  share: Share,
  shortcuts: Shortcuts,
  statistics: Statistics,
};
