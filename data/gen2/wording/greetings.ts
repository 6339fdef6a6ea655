import type { Wording } from "../../parts/wording.ts";

export const wording: Wording = {
  // Johto's leaders, the Elite Four and the Champion, Kanto's leaders, and Red.
  Greetings: [
    "The wind is with me today.",
    "Hold still, I'm taking notes.",
    "Cute things roll hardest!",
    "Count my team. Now count again.",
    "I had a boulder for breakfast!",
    "Sorry... they don't dent.",
    "Winter always gets its turn.",
    "Bow now, and save some time.",
    "Pick a move. I know which.",
    "Breathe in. There, it is done.",
    "Ten thousand drills, for one blow.",
    "Put out the lamp. I see fine.",
    "Look up. That is not a cloud.",
    "Stone is patient. Are you?",
    "Mind the deep end!",
    "Boots dry? You'll want them dry.",
    "Do tread softly. The roots bite.",
    "Father hides well. I hide better.",
    "I have seen how this ends.",
    "A cave will do. Fire travels light!",
    "Johto, was it? Never heard of it.",
    "(He nods, and turns his cap.)",
  ],
  RivalGreetings: [
    "You're standing in my road.",
    "You again. Make it quick.",
    "I came for a legend and found you.",
    "I don't lose to the same face twice.",
    "Nobody passes me. Not here.",
    "We trained. All of us, together.",
    "My team asked for this one.",
  ],
};
