import { playThrough } from "../../harness/playthrough.ts";

/** Plays some gyms, and keeps a picture of each screen on which the player makes a choice. */
export async function playAndWatch(board, gyms, look = () => board.png()) {
  const [press, screens] = [board.press.bind(board), []];
  board.press = async (key) => {
    const text = await board.text();
    if (text.includes("▶")) screens.push({ text, picture: await look() });
    await press(key);
  };
  return { ...(await playThrough(board, { gyms })), screens };
}
