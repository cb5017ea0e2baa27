// Made from gaps/service/protocol.py by `python -m tools.page_types`. Do not edit.

export type Request =
  | PlayRequest
  | SyncRequest
  | OpenRequest
  | NewRequest
  | LeaveRequest
  | RedealRequest
  | CatchUpRequest
  | AdviceRequest
  | SolutionRequest
  | StudyRequest
  | AboutGameRequest
  | ExamineRequest
  | SolvedRequest
  | DeleteRequest
  | CheckRequest
  | ProgressRequest
  | GamesRequest
  | RulesRequest
  | StatisticsRequest
  | ExportRequest
  | ImportRequest
  | ContinueRequest
  | SettingsRequest;
export type Start = PickStart | NumberStart | TextStart | GameStart;
/**
 * @maxItems 52
 */
export type Cells = (string | null)[];
export type Offer =
  | "redeal"
  | "resign"
  | "finish"
  | "next"
  | "play_on"
  | "restart"
  | "study"
  | "rescue"
  | "undo"
  | "leave"
  | "tell"
  | "yours"
  | "better"
  | "forward"
  | "next_place"
  | "watch"
  | "compare";
export type Want = "aids" | "hint" | "plan" | "watch" | "rescue" | "tell" | "yours" | "better";

export interface Protocol {
  Request?: Request;
  Reply?: Reply;
  Start?: Start;
  Cells?: Cells;
  Offer?: Offer;
  Want?: Want;
  [k: string]: unknown;
}
export interface PlayRequest {
  do: "play";
  game: string;
  /**
   * @maxItems 20000
   */
  steps: string[];
  backup?: string;
  link?: string;
  cursor?: number;
  seconds?: number;
  day?: string;
}
export interface SyncRequest {
  do: "sync";
  game: string;
  revision: string;
  seconds?: number;
}
export interface OpenRequest {
  do: "open";
  game?: string;
}
export interface NewRequest {
  do: "new";
  start: PickStart | NumberStart | TextStart | GameStart;
}
export interface PickStart {
  by: "pick";
  name: string;
  rules?: string;
}
export interface NumberStart {
  by: "deal" | "pysol";
  number: string;
  rules?: string;
}
export interface TextStart {
  by: "text" | "cards";
  text: string;
  rules?: string;
  suits?: string;
}
export interface GameStart {
  by: "again" | "play-on" | "after";
  game: string;
}
export interface LeaveRequest {
  do: "leave";
}
export interface RedealRequest {
  do: "redeal";
  game: string;
  line?: string;
  /**
   * @maxItems 52
   */
  cells?: (string | null)[];
}
export interface CatchUpRequest {
  do: "catch-up";
  game: string;
  /**
   * @maxItems 52
   */
  cells: (string | null)[];
  round?: number;
}
export interface AdviceRequest {
  do: "advice";
  game: string;
  want: "aids" | "hint" | "plan" | "watch" | "rescue" | "tell" | "yours" | "better";
  aids?: ("show_outlook" | "show_safe_moves")[];
  line?: string;
  friend?: number;
  played?: number;
  waited?: number;
}
export interface SolutionRequest {
  do: "solution";
  game: string;
}
export interface StudyRequest {
  do: "study";
  game: string;
  is_agreed?: boolean;
  branch?: string;
}
export interface AboutGameRequest {
  do: "review" | "share";
  game: string;
}
export interface ExamineRequest {
  do: "examine";
  begin?: "current" | "older";
}
export interface SolvedRequest {
  do: "solved";
  game: string;
}
export interface DeleteRequest {
  do: "delete";
  game: string | "all";
}
export interface CheckRequest {
  do: "check";
  rules?: string;
  text?: string;
  base64?: string;
  suits?: string;
}
export interface ProgressRequest {
  do: "progress";
  month?: string;
}
export interface GamesRequest {
  do: "games";
  offset?: number;
  everything?: boolean;
}
export interface RulesRequest {
  do: "rules";
  rules?: string;
}
export interface StatisticsRequest {
  do: "statistics";
}
export interface ExportRequest {
  do: "export";
}
export interface ImportRequest {
  do: "import";
  text?: string;
  base64?: string;
}
export interface ContinueRequest {
  do: "continue";
  transfer: string;
}
export interface SettingsRequest {
  do: "settings";
  changes?: {
    rules?: string;
    language?: string;
    theme?: "auto" | "light" | "dark" | "contrast";
    felt?: "green" | "blue" | "red" | "slate";
    size?: "normal" | "large" | "largest";
    hand?: "right" | "left";
    speed?: "slow" | "normal" | "fast" | "none";
    four_colours?: boolean;
    sound?: boolean;
    speak?: boolean;
    show_clock?: boolean;
    show_playable?: boolean;
    show_wanted?: boolean;
    keep_rows?: boolean;
    tell_of_columns?: boolean;
    letter_keys?: boolean;
    show_outlook?: boolean;
    show_safe_moves?: boolean;
    taught?: boolean;
    lesson_step?: number;
  };
}
export interface Reply {
  notices?: Message[];
  is_saved?: boolean;
  error?: Message;
  view?: View;
  remark?: Message;
  waiting?: Message;
  confirm?: Message;
  settings?: Settings;
  redeal?: Redeal;
  rounds?: number[];
  advice?: Advice;
  solution?: Solution;
  reading?: PictureReading;
  study?: StudyView;
  review?: Review;
  is_examining?: boolean;
  share?: Share;
  checked?: Checked;
  games?: GameEntry[];
  more?: boolean;
  statistics?: Statistics[];
  progress?: ProgressView;
  rules?: {
    [k: string]: RulesView;
  };
  export?: Export;
  imported?: Imported;
  transfer?: Transfer;
}
export interface Message {
  code: string;
  card?: string;
  cell?: string;
  cells?: string[];
  count?: number;
  expected?: number;
  row?: number;
  top?: string;
  faults?: Message[];
  [k: string]: unknown;
}
export interface View {
  game: string;
  revision: string;
  backup: string;
  name: Message;
  is_exercise: boolean;
  rules: RulesView;
  suits: string | null;
  fits: Fits;
  line: Line;
  first_round: number;
  cursor: number;
  moves: number;
  jumps: number[][];
  situation: Situation;
  ahead: {
    [k: string]: Situation;
  };
  commands: Commands;
  wants_advice: boolean;
  has_real_cards: boolean;
  gathering: Gathering | null;
  ending: Ending | null;
  seconds: number;
  paused: boolean;
  is_finished: boolean;
}
export interface RulesView {
  text: string;
  title: Message[];
  explanation: Message[];
  rounds: number | null;
  two_way: boolean;
  gaps: "after-run" | "random" | "last-column";
  early_redeal: boolean;
  suits: string | null;
  aces: boolean;
  hops: boolean;
  first_deal: string;
  ranks: number;
  has_levels: boolean;
}
export interface Fits {
  after: {
    [k: string]: string;
  };
  before: {
    [k: string]: string;
  };
  starts: string[][];
  hops: boolean;
}
export interface Line {
  actions: string;
  deals: (string | null)[][];
}
export interface Situation {
  words: Message[];
  offers: (
    | "redeal"
    | "resign"
    | "finish"
    | "next"
    | "play_on"
    | "restart"
    | "study"
    | "rescue"
    | "undo"
    | "leave"
    | "tell"
    | "yours"
    | "better"
    | "forward"
    | "next_place"
    | "watch"
    | "compare"
  )[];
}
export interface Commands {
  redeal: Command;
  resign: Command;
  restart: Command;
  round_start: Command;
  finish: Command;
  play_on: Command;
  next: Command;
  leave: Command;
}
export interface Command {
  refusal?: Message;
  confirm?: Message;
  steps?: string[];
  request?: NewRequest | LeaveRequest | RedealRequest;
}
export interface Gathering {
  /**
   * @maxItems 52
   */
  kept: (string | null)[];
  cards: string[];
  places: number[];
}
export interface Ending {
  title: Message;
  won: boolean;
  medal: ("gold" | "silver" | "bronze") | null;
  streak: number;
  words: Message[];
  friends: number;
}
export interface Settings {
  rules: string;
  language: string;
  theme: "auto" | "light" | "dark" | "contrast";
  felt: "green" | "blue" | "red" | "slate";
  size: "normal" | "large" | "largest";
  hand: "right" | "left";
  speed: "slow" | "normal" | "fast" | "none";
  four_colours: boolean;
  sound: boolean;
  speak: boolean;
  show_clock: boolean;
  show_playable: boolean;
  show_wanted: boolean;
  keep_rows: boolean;
  tell_of_columns: boolean;
  letter_keys: boolean;
  show_outlook: boolean;
  show_safe_moves: boolean;
  taught: boolean;
  lesson_step: number;
}
export interface Redeal {
  step: string;
  /**
   * @maxItems 52
   */
  cells: (string | null)[];
}
export interface Advice {
  revision: string;
  words: Message[];
  offers: (
    | "redeal"
    | "resign"
    | "finish"
    | "next"
    | "play_on"
    | "restart"
    | "study"
    | "rescue"
    | "undo"
    | "leave"
    | "tell"
    | "yours"
    | "better"
    | "forward"
    | "next_place"
    | "watch"
    | "compare"
  )[];
  action: string | null;
  marks: Mark[];
  outlook: ("yes" | "no" | "thinking" | "unknown") | null;
  has_plan: boolean;
  ways: {
    [k: string]: Way;
  };
  step: string | null;
  request: SolvedRequest | null;
  improving: boolean;
}
export interface Mark {
  card: string;
  to: number;
  sign: string;
  words: Message;
}
export interface Way {
  actions: string;
  fork: number;
}
export interface Solution {
  words: Message[];
  moves: string[];
  improving: boolean;
}
export interface PictureReading {
  /**
   * @maxItems 52
   */
  cells: (string | null)[];
  suits: string | null;
  doubts: number[];
  boxes: number[][][];
  is_turned: boolean;
  may_be_reversed: boolean;
}
export interface StudyView {
  game: string;
  name: Message;
  rules: RulesView;
  suits: string | null;
  fits: Fits;
  first_round: number;
  lines: StudyLine[];
}
export interface StudyLine {
  actions: string;
  deals: (string | null)[][];
  name: Message;
  fork: number;
  ending: Message;
  friend: number | null;
}
export interface Review {
  verdicts: ("won" | "lost" | "unknown")[];
  rounds: RoundReviewView[];
  words: Message[];
  improving: boolean;
}
export interface RoundReviewView {
  round: number;
  cursor: number;
  turning_point: number | null;
  where: Message | null;
  only_moves: number[];
  words: Message | null;
  way: string | null;
}
export interface Share {
  file_name: string;
  record: string;
  deal_link: string;
  game_link: string;
  words: Message[];
  is_answer: boolean;
}
export interface Checked {
  text: string;
  fault: Message | null;
  rows: (string | null)[][] | null;
  suits: string | null;
  rules: RulesView | null;
  notes: Message[];
}
export interface GameEntry {
  game: string;
  name: Message;
  rules: string;
  title: Message[];
  standing: Message;
  /**
   * @maxItems 52
   */
  cells: (string | null)[];
  origin: string;
  seed: string;
  round: number;
  seconds: number;
  updated: number;
  counted: boolean;
  result: Result | null;
}
export interface Result {
  won: boolean;
  rounds: number;
  moves: number;
  seconds: number;
  used_undo: boolean;
  used_coach: boolean;
  finished: number;
}
export interface Statistics {
  game: string;
  title: Message[];
  played: number;
  won: number;
  lost: number;
  won_unaided: number;
  won_with_undo: number;
  won_with_coach: number;
  rounds: {
    [k: string]: number;
  };
  average_rounds: number | null;
  best_seconds: number | null;
  average_seconds: number | null;
  streak: number;
  best_streak: number;
  best_rounds: number | null;
  first_rounds: number;
  first_rounds_won: number;
  mistakes: {
    [k: string]: number;
  };
  words: Message[];
  can_be_lost: boolean;
  trend: TrendPoint[];
  levels: number[];
}
export interface TrendPoint {
  rounds: number | null;
  home: number;
}
export interface ProgressView {
  rules: RulesView;
  level: number | null;
  lists: {
    [k: string]: Ladder;
  };
  turning_points: number;
  practice: Message;
  tip: Message[];
  lessons: LessonEntry[];
  calendar: Calendar;
}
export interface Ladder {
  total: number;
  won: number[];
  next: number;
}
export interface LessonEntry {
  pick: string;
  title: Message;
  words: Message;
  is_done: boolean;
}
export interface Calendar {
  title: Message[];
  remark: Message | null;
  month: string;
  previous: string | null;
  next: string | null;
  days: Day[];
  today: Day;
  streak: number;
  best_streak: number;
}
export interface Day {
  date: string;
  button: Message | null;
  start: PickStart | null;
  game: string | null;
  is_begun: boolean;
  medal: ("gold" | "silver" | "bronze") | null;
  is_late: boolean;
  used_coach: boolean;
  words: Message[];
}
export interface Export {
  text: string;
  count: number;
  exercises: number;
}
export interface Imported {
  count: number;
  exercises: number;
  faults: Message[];
}
export interface Transfer {
  id: string;
  share_done: number;
}
