import type { Wording } from "../../parts/wording.ts";

export const wording: Wording = {
  // The gyms' leaders, the Elite Four and the Champion.
  Greetings: [
    "Stone is patient. Are you?",
    "Mind the deep end!",
    "Boots dry? You'll want them dry.",
    "Do tread softly. The roots bite.",
    "You lost at the door. Now we wait.",
    "I have seen how this ends.",
    "Stand back, or lose your eyebrows!",
    "All this ground is mine.",
    "Dress warmly. This won't be quick.",
    "Ten thousand drills, for one blow.",
    "My friends are all behind you, dear.",
    "Look up. That is not a cloud.",
    "I kept the seat warm. For me.",
  ],
  RivalGreetings: [
    "I picked second, so I picked right.",
    "Still only this far?",
    "I've been over that bridge twice.",
    "Try to keep up this time.",
    "Keep it down. I'll win quietly.",
    "You took your time!",
    "One last warm-up. That's you.",
  ],
};
