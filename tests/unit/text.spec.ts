import { TEXT_HEADER, Text } from "../../assembly/core/text";
import { Word } from "../../assembly/generated/wording";

const short = Text.over(memory.data(TEXT_HEADER + 8), 8);
const content = (text: Text): string => String.UTF8.decodeUnsafe(text.start, text.length);

describe("text", () => {
  it("joins words and numbers", () => {
    expect(
      content(
        short
          .clear()
          .say(Word.SpeciesNames + 151)
          .number(105),
      ),
    ).toBe("Mew105");
  });

  it("drops what does not fit", () => {
    expect(
      content(
        short
          .clear()
          .mayCut()
          .number(12)
          .word(Word.SpeciesNames + 1)
          .glyph(0x21),
      ),
    ).toBe("12Bulbas");
  });
});
