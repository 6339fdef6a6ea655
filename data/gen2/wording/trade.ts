import type { Wording } from "../../parts/wording.ts";

export const wording: Wording = {
  FlawItem: "that item",
  FlawOrigin: "that place of capture",
  TradeForeignMail: "{species} holds mail, which cannot pass between Japanese and Western games.",
  CapsuleEgg: "An egg cannot go through the Time Capsule.",
  CapsuleSpecies: "{species} cannot go through the Time Capsule.",
  CapsuleMove: "{species} cannot go through the Time Capsule while it knows {move}.",
  CapsuleMail: "{species} cannot go through the Time Capsule while it holds mail.",
  HeldDesk: "The Cable Club opens once Elm has the Mystery Egg. Deliver it on the cartridge first.",
  HeldCapsule: "The Time Capsule opens once you have met Bill in Ecruteak on the cartridge.",
};
