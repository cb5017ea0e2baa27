// Every dialog. The first move does not wait for these.
export { showCatchUp, showRedealEntry } from "./cards.js";
export { showEnding } from "./ending.js";
export { showGames } from "./games.js";
export { showHelp, showShortcuts } from "./help.js";
export { showCoach, showMenu, showNotice, showQuestion, showStartAgain } from "./menus.js";
export { showNewGame } from "./new-game.js";
export { showSettings } from "./settings.js";
export { showShare } from "./share.js";
export { showStatistics } from "./statistics.js";
