// A card's face, drawn for the shape that the window gives it. A face is 100 units wide.
import { useMemo } from "../../vendor/preact.js";
import { html } from "../lib/html.js";
import { CourtFigure, isCourt } from "./courts.js";
import { Rank, Suit } from "./glyphs.js";

/** @typedef {{style: "classic" | "bold" | "stacked" | "strip", height: number, fill?: number}} Shape */
/** @typedef {{rank: string, suit: string} & Shape} FaceProps */

/** @type {Record<string, string>} How many pips stand on each of thirteen lines, from the top. */
const PIPS = {
  2: "1000000000001",
  3: "1000001000001",
  4: "2000000000002",
  5: "2000001000002",
  6: "2000002000002",
  7: "2001002000002",
  8: "2001002001002",
  9: "2000201020002",
  10: "2010200020102",
};

/** @type {Record<string, number[]>} Where the pips of a line stand, by their count. */
const PIP_COLUMNS = { 0: [], 1: [50], 2: [27, 73] };

/** @param {{rank: string, suit: string, top: number, room: number}} props */
function Pips({ rank, suit, top, room }) {
  const size = Math.min(21, room / 4.5);
  return [...PIPS[rank]].flatMap((count, line) => {
    const y = top + size * 0.8 + (line / 12) * (room - size * 1.5);
    return PIP_COLUMNS[count].map((x) => html`<${Suit} suit=${suit} x=${x} y=${y} size=${size} />`);
  });
}

/** @param {FaceProps & {top: number}} props What lies under the index. A bold face has one pip. */
function Middle({ rank, suit, style, height, top }) {
  const bottom = height - 7;
  const room = bottom - top;
  if (isCourt(rank)) {
    const size = Math.min(104, room + 4);
    return html`<${CourtFigure} rank=${rank} suit=${suit} y=${bottom - size / 2} size=${size} />`;
  }
  if (style === "classic" && rank in PIPS)
    return html`<${Pips} rank=${rank} suit=${suit} top=${top} room=${room} />`;
  const size = Math.min(72, room * 0.85);
  return html`<${Suit} suit=${suit} x=${50} y=${top + room / 2} size=${size} />`;
}

/** @param {FaceProps} props The rank beside the suit, over a picture or the pips. */
function IndexedFace(props) {
  const { rank, suit, style } = props;
  const size = style === "bold" ? 44 : 33;
  const y = size / 2 + 11;
  const [x, stretch] = rank === "10" ? [31, Math.max(1, size / 35)] : [26, 1];
  return html`
    <${Rank} rank=${rank} x=${x} y=${y} height=${size} stretch=${stretch} />
    <${Suit} suit=${suit} x=${76} y=${y} size=${34} />
    <${Middle} ...${props} top=${size + 22} />
  `;
}

/** @param {FaceProps} props The rank over the suit, each as large as the card allows. */
function StackedFace({ rank, suit, height }) {
  const rankHeight = Math.min(150, height * 0.36);
  const suitSize = Math.min(78, height * 0.39);
  const space = (height - rankHeight - suitSize) / 3;
  const stretch = Math.max(1, rankHeight / (rank === "10" ? 70 : 84));
  const hasSuit = suit !== "?";
  const rankY = hasSuit ? space * 1.1 + rankHeight / 2 + 1 : height / 2;
  const suitY = height - space - suitSize / 2;
  return html`
    <${Rank} rank=${rank} x=${50} y=${rankY} height=${rankHeight} stretch=${stretch} />
    ${hasSuit && html`<${Suit} suit=${suit} x=${50} y=${suitY} size=${suitSize} />`}
  `;
}

/** @param {FaceProps} props The top of a card that another lies over: rank and suit side by side. */
function StripFace({ rank, suit, height, fill = 1 }) {
  const size = fill * Math.min(37, height * 0.68);
  const y = height / 2;
  const isTen = rank === "10";
  const stretch = isTen ? Math.max(1, size / 31) : 1;
  if (suit === "?") return html`<${Rank} rank=${rank} x=${50} y=${y} height=${size} />`;
  return html`
    <${Rank} rank=${rank} x=${isTen ? 27 : 28} y=${y} height=${size} stretch=${stretch} />
    <${Suit} suit=${suit} x=${70} y=${y} size=${Math.min(38 * fill, size * 1.16, height * 0.88)} />
  `;
}

const FACES = { classic: IndexedFace, bold: IndexedFace, stacked: StackedFace, strip: StripFace };

/** @param {{card: string} & Shape} props The card's suit may be "?", for "any 2". */
export function Face({ card, style, height, fill }) {
  const [rank, suit] = [card.slice(0, -1), card.slice(-1)];
  // The table has 48 faces, and a move changes none of them.
  return useMemo(
    () => html`
      <svg class="face suit-${suit}" viewBox="0 0 100 ${height}" aria-hidden="true">
        <${FACES[style]} rank=${rank} suit=${suit} style=${style} height=${height} fill=${fill} />
      </svg>
    `,
    [rank, suit, style, height, fill],
  );
}
