// VS Code cuts a row off at its end and does not say how wide it is, so a long title has to be
// shortened by estimate for what follows it to stay in sight. Widths are in pixels.
import { essentials, summary } from "../appearance";
import type { Row } from "../protocol";

const graphemes = new Intl.Segmenter();

/** As in a wide interface font at 13 pixels. */
const letterWidths: [RegExp, number][] = [
  [/[ijlI.,:;'|/ ·]/, 4],
  [/[frt()`-]/, 5],
  [/[mwMW…\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}\p{Emoji_Presentation}]/u, 13],
  [/\p{Lu}/u, 9],
];
const usualLetter = 8;

const margins = 76;
const indent = 8;
const badge = 22;
const smallerType = 0.9;
const leastForTitle = 80;

function widthOf(text: string): number {
  const letters = [...graphemes.segment(text)];
  return letters.reduce((sum, { segment }) => sum + (letterWidths.find(([kind]) => kind.test(segment))?.[1] ?? usualLetter), 0);
}

/** A plan's title and facts in a side bar of this width. The lesser facts give way first, and then the title. */
export function fit(row: Row, sideBar: number): { label: string; description: string } {
  const { title, depth, findings, expires } = row;
  const room = sideBar - margins - depth * indent - ((findings ?? expires) ? badge : 0);
  const roomBeside = (facts: string) => room - smallerType * widthOf(facts);
  const description = widthOf(title) <= roomBeside(summary(row)) ? summary(row) : essentials(row);
  return { label: shorten(title, Math.max(leastForTitle, roomBeside(description))), description };
}

function shorten(title: string, room: number): string {
  const ellipsis = widthOf("…");
  let used = 0;
  let cut = 0;
  for (const { segment, index } of graphemes.segment(title)) {
    cut = used + ellipsis <= room ? index : cut;
    used += widthOf(segment);
    if (used > room) {
      return `${title.slice(0, cut).trimEnd()}…`;
    }
  }
  return title;
}
