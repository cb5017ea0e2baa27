// Made from gaps/table/protocol.py by `python -m tools.page_types`. Do not edit.
export type Request = PlayRequest | StepRequest | SeekRequest | SyncRequest | RecoverRequest | OpenRequest | NewRequest | CopyRequest | CheckRequest | AboutGameRequest | HintRequest | ReplayRequest | ProgressRequest | ListRequest | ImportRequest | SettingsRequest;
export type Cells = Array<string | null>;
export type Offer = "redeal" | "resign" | "finish" | "new" | "play_on" | "restart" | "review" | "rescue" | "undo" | "next" | "leave";
export type Mark = "winnable" | "lost" | "unknown";
export interface AboutGameRequest {
  id?: string;
  game: string;
  do: "outlook" | "analysis" | "review" | "record";
}
export interface Aid {
  before: number | null;
  after: number | null;
  targets: Array<number>;
  next_gap: Message | null;
  next_cards: Array<string>;
}
export interface Analysis {
  verdict: "won" | "lost" | "unknown";
  moves: Array<MoveVerdict>;
  improving: boolean;
}
export interface Calendar {
  month: string;
  previous: string | null;
  next: string | null;
  days: Array<Day>;
  today: Day;
  streak: number;
  best_streak: number;
}
export interface CheckRequest {
  id?: string;
  do: "check";
  rules?: string;
  text?: string;
  base64?: string;
  suits?: string;
}
export interface Command {
  refusal: Message | null;
  confirm: Message | null;
  request: PlayRequest | StepRequest | SeekRequest | CopyRequest | NewRequest | OpenRequest | null;
}
export interface Commands {
  undo: Command;
  redo: Command;
  redeal: Command;
  resign: Command;
  restart: Command;
  round_start: Command;
  play_on: Command;
  next: Command;
  leave: Command;
  finish: Command;
  coach: Command;
}
export interface CopyRequest {
  id?: string;
  game: string;
  do: "copy";
  cursor?: number;
  unlimited?: boolean;
}
export interface Day {
  date: string;
  pick: string | null;
  begun: boolean;
  medal: "gold" | "silver" | "bronze" | null;
  used_coach: boolean;
  words: Array<Message>;
}
export interface GameEntry {
  game: string;
  origin: "deal" | "pysol" | "layout" | "daily" | "puzzle";
  seed: string;
  name: Message;
  round: number;
  home: number;
  seconds: number;
  updated: number;
  started: boolean;
  counted: boolean;
  result: ResultView | null;
  rules: string;
  title: Array<Message>;
  standing: Message;
}
export interface Hint {
  action: string | null;
  proven: boolean;
  simple: boolean;
  words: Array<Message>;
  line: Array<string>;
  keeps: number;
  step: Array<NamedMove>;
  goal: Message | null;
  improving: boolean;
  provisional: boolean;
  waiting: Message | null;
  coach_plays: string | null;
  coach_says: Message | null;
}
export interface HintRequest {
  id?: string;
  game: string;
  do: "hint";
  watching?: boolean;
}
export interface ImportRequest {
  id?: string;
  do: "import";
  text?: string;
  base64?: string;
}
export interface Ladder {
  total: number;
  won: Array<number>;
}
export interface ListRequest {
  id?: string;
  do: "games" | "statistics" | "rules" | "export" | "strategy";
  offset?: number;
  limit?: number;
}
export interface Message {
  code: string;
  card?: string;
  cell?: string;
  cells?: Array<string>;
  count?: number;
  expected?: number;
  row?: number;
  top?: string;
  faults?: Array<Message>;
  [field: string]: unknown;
}
export interface MoveVerdict {
  move: string;
  verdict: "won" | "lost" | "unknown";
}
export interface MoveView {
  action: string;
  card: string;
  to: number;
  leaves_run: boolean;
  next: number | null;
}
export interface NamedMove {
  action: string;
  card: string;
  to: number;
  words: Message;
}
export interface NewRequest {
  id?: string;
  do: "new";
  rules?: string;
  deal?: string;
  pysol?: string;
  text?: string;
  seed?: string;
  suits?: string;
  pick?: string;
  onward?: boolean;
  origin?: "deal" | "pysol" | "layout" | "daily" | "puzzle";
  resume?: boolean;
}
export interface OpenRequest {
  id?: string;
  do: "open";
  game?: string;
  leave_puzzles?: boolean;
}
export interface Outlook {
  answer: "yes" | "no" | "thinking" | "unknown";
  back_to: number | null;
  improving: boolean;
  words: Message;
  offers: Array<"redeal" | "resign" | "finish" | "new" | "play_on" | "restart" | "review" | "rescue" | "undo" | "next" | "leave">;
  rescue: Command;
  judgement: Message | null;
}
export interface Pick {
  action: string | null;
  choices: Record<string, string>;
  words: Message | null;
}
export interface PlayRequest {
  id?: string;
  game: string;
  revision: number;
  seconds?: number;
  do: "play";
  action: string;
}
export interface PositionNode {
  status: "playing" | "stuck" | "won" | "lost";
  runs: Array<number>;
  can_redeal: boolean;
  moves: Array<MoveView>;
  gaps: Record<string, Message>;
  picks: Record<string, Pick>;
  drops: Record<string, Message>;
  playable: Array<number>;
  wanted: Record<string, Array<string>>;
}
export interface ProgressRequest {
  id?: string;
  do: "progress";
  rules?: string;
  month?: string;
}
export interface ProgressView {
  lists: Record<string, Ladder>;
  mistakes: number;
  solved_mistakes: number;
  calendar: Calendar;
}
export interface RecoverRequest {
  id?: string;
  game: string;
  do: "recover";
  cursor: number;
  actions: Array<string>;
  seconds?: number;
}
export interface Replay {
  steps: Array<Step>;
  ranks: number;
  suits: string | null;
}
export interface ReplayRequest {
  id?: string;
  game: string;
  do: "replay";
  cursor?: number;
  actions?: Array<string>;
}
export interface Reply {
  notices?: Array<Message>;
  error?: Message;
  view?: View;
  note?: Message;
  waiting?: "ready" | "starting" | "absent";
  revision?: number;
  hint?: Hint;
  outlook?: Outlook;
  analysis?: Analysis;
  strategy?: Array<StrategyLesson>;
  review?: Review;
  record?: string;
  replay?: Replay;
  games?: Array<GameEntry> | Record<string, RulesView>;
  more?: boolean;
  statistics?: Array<Statistics>;
  progress?: ProgressView;
  settings?: Settings;
  text?: string;
  fault?: Message | null;
  rows?: Array<Array<string | null>> | null;
  suits?: string | null;
  rules?: RulesView | null;
  export?: string;
  count?: number;
  faults?: Array<Message>;
}
export interface ResultView {
  won: boolean;
  rounds: number;
  moves: number;
  seconds: number;
  used_undo: boolean;
  used_coach: boolean;
  finished: number;
}
export interface Review {
  marks: Array<"winnable" | "lost" | "unknown">;
  turning_points: Array<TurningPoint>;
  rounds: Array<RoundReview>;
  learn: NewRequest | null;
  improving: boolean;
  coach: "ready" | "starting" | "absent";
  words: Array<Message>;
}
export interface RoundReview {
  round: number;
  cursor: number;
  kept: number;
  possible: number;
  line: Array<string>;
  fatal: number | null;
  words: Message | null;
}
export interface RulesView {
  text: string;
  title: Array<Message>;
  explanation: Array<Message>;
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
export interface SeekRequest {
  id?: string;
  game: string;
  revision: number;
  seconds?: number;
  do: "seek";
  cursor: number;
}
export interface Settings {
  language: string;
  theme: "auto" | "light" | "dark" | "contrast";
  speed: "slow" | "normal" | "fast" | "none";
  four_colours: boolean;
  large_indexes: boolean;
  sound: boolean;
  show_clock: boolean;
  show_playable: boolean;
  show_wanted: boolean;
  show_neighbours: boolean;
  show_next_gap: boolean;
  type_to_find: boolean;
  letter_keys: boolean;
  show_outlook: boolean;
  show_safe_moves: boolean;
  taught: boolean;
  lesson_step: number;
}
export interface SettingsRequest {
  id?: string;
  do: "settings";
  changes?: { language?: string; theme?: "auto" | "light" | "dark" | "contrast"; speed?: "slow" | "normal" | "fast" | "none"; four_colours?: boolean; large_indexes?: boolean; sound?: boolean; show_clock?: boolean; show_playable?: boolean; show_wanted?: boolean; show_neighbours?: boolean; show_next_gap?: boolean; type_to_find?: boolean; letter_keys?: boolean; show_outlook?: boolean; show_safe_moves?: boolean; taught?: boolean; lesson_step?: number; };
}
export interface Statistics {
  game: string;
  title: Array<Message>;
  played: number;
  won: number;
  lost: number;
  won_unaided: number;
  won_with_undo: number;
  won_with_coach: number;
  rounds: Record<string, number>;
  average_rounds: number | null;
  best_seconds: number | null;
  average_seconds: number | null;
  streak: number;
  best_streak: number;
  best_rounds: number | null;
  can_be_lost: boolean;
  trend: Array<TrendPoint>;
}
export interface Step {
  round: number;
  runs: Array<number>;
  moves: number;
  can_try: boolean;
  action?: string;
  cells?: Array<string | null>;
  card?: string;
  to?: number;
}
export interface StepRequest {
  id?: string;
  game: string;
  revision: number;
  seconds?: number;
  do: "undo" | "redo";
}
export interface StrategyLesson {
  pick: string;
  title: Message;
  words: Array<Message>;
}
export interface SyncRequest {
  id?: string;
  game: string;
  revision: number;
  seconds?: number;
  do: "sync";
  paused?: boolean;
}
export interface TrendPoint {
  rounds: number | null;
  home: number;
}
export interface TurningPoint {
  cursor: number;
  round: number;
  action: string;
  proven: boolean;
  line: Array<string>;
  words: Array<Message>;
  fatal: NamedMove | null;
  better: NamedMove | null;
}
export interface View {
  game: string;
  origin: "deal" | "pysol" | "layout" | "daily" | "puzzle";
  seed: string;
  name: Message;
  round: number;
  home: number;
  seconds: number;
  updated: number;
  started: boolean;
  counted: boolean;
  result: ResultView | null;
  revision: number;
  rules: RulesView;
  next_rules: RulesView;
  puzzle_rules: string;
  layout: string;
  cells: Array<string | null>;
  suits: string | null;
  nodes: Array<PositionNode>;
  no_move: Message;
  aids: Record<string, Aid>;
  redeals_left: number | null;
  resigned: boolean;
  moves: number;
  cursor: number;
  round_start: number;
  can_redo: boolean;
  finish: Array<string>;
  only_repetitions: boolean;
  situation: Array<Message>;
  commands: Commands;
  offers: Array<"redeal" | "resign" | "finish" | "new" | "play_on" | "restart" | "review" | "rescue" | "undo" | "next" | "leave">;
  suggested: string | null;
  is_judged: boolean;
  comparison: Array<Message>;
  shared_result: Array<Message>;
  paused: boolean;
  clock_runs: boolean;
  link: Record<string, string>;
}
