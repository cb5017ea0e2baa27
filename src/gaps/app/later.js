// What the app does without for its first screen, and loads just after it.
import { addCatalogs } from "../page/js/lib/words.js";
import { connection } from "../page/js/state/connection.js";

export { lookAfterGames, offerInstalling } from "./installing.js";
export { keepOfflineCopy } from "./offline.js";

addCatalogs(JSON.parse(LATER_WORDS));
connection.licences.value = "licences.txt";
