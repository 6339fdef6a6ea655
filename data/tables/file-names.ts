// The names of files on the card. What players have stored is found by these, so none may change.

export const CHANNEL_FILE: string = "channel.txt";
/** TextEdit's name for it, which is looked for so that the player learns what is wrong. */
export const RICH_CHANNEL_FILE: string = "channel.rtf";

/** Each becomes a `FileName`, which `Path.word` spells. */
export const FILE_NAMES = {
  StarterFile: "tallgrass/starter.party",
  JournalFile: "tallgrass/journal.tgj",
  ProgressFolder: "tallgrass/progress/",
  ProgressExtension: ".tgp",
  BackupFolder: "tallgrass/backups/",
  BackupExtension: ".bak",
  OverlayExtension: ".own",
  RescuedFile: "rescued-",
  RescuedExtension: ".sav",
  LastSaveFile: "tallgrass/last-save",
  LastRomFile: "tallgrass/last-rom",
  EditionMark: "tallgrass/gen2-was-last",
  OwnFolder: "tallgrass/",
  SettingsPaths: ["tallgrass/settings.bin", "tallgrass/settings.bak"],
  IdentityPaths: ["tallgrass/identity.bin", "tallgrass/identity.bak"],
  ChannelPaths: ["tallgrass/channels.bin", "tallgrass/channels.bak"],
  NodesPath: "tallgrass/nodes.bin",
  MessagePaths: ["tallgrass/channel-messages.bin", "tallgrass/direct-messages.bin"],
  SelfTestPath: "tallgrass/self-test.tmp",
  ReplayFile: "tallgrass/replay.",
  DuelResultsPath: "tallgrass/duels.bin",
  DuelTranscriptPath: "tallgrass/duel-{number}.bin",
  /** What the name of either generation's transcript holds. */
  TranscriptMark: "duel-",
  GymPaths: ["tallgrass/gym.bin", "tallgrass/gym.bak"],
  KnownTeamPaths: ["tallgrass/teams.bin", "tallgrass/teams.bak"],
  TradeFile: "tallgrass/trade-",
  TradeSummonsFile: "tallgrass/trade-summons",
  JourneyFile: "journeys/journey-",
  JourneyExtension: ".sav",
  ClaimPath: "tallgrass/claim-{number}.bin",
  GymFileNames: ["gym.txt", "gym.rtf"],
  TeamFileNames: ["team.txt", "team.rtf"],

  // Each ends in "/", which no name can hold.
  SaveExtensions: ".sav/.srm/.save/.sram/.sa1/.sa2/.sa3/.sa4/.fla/.state/",
  RomExtensions: ".gb/.gbc/",
  ProgressExtensions: ".tgp/",
  OtherExtensions: ".uf2/.txt/.mp3/.webp/.jpeg/.zip/.nes/.gba/.jpg/.gbc/.gb/.png/",
  // In lower case, with "0" for any digit, and an empty line last. Names that start with a dot are hidden anyway.
  SystemFolders: [
    "$recycle.bin/",
    "recycler/",
    "recycled/",
    "system volume information/",
    "found.000/",
    "__macosx/",
    "network trash folder/",
    "temporary items/",
    "lost.dir/",
    "lost+found/",
    "#recycle/",
    "@recycle/",
    "@eadir/",
    "",
  ],
} as const;

/** What each edition keeps for itself, so that neither can misread or overwrite the other's. */
const OWN_FILES = [
  "StarterFile",
  "JournalFile",
  "LastSaveFile",
  "LastRomFile",
  "ReplayFile",
  "DuelResultsPath",
  "DuelTranscriptPath",
  "GymPaths",
  "KnownTeamPaths",
  "ClaimPath",
] as const;

/** A name of `FILE_NAMES`, as a generation's edition has it. */
export function ownFileName(generation: number, path: string): string {
  const isOwn = OWN_FILES.some((name) => [FILE_NAMES[name]].flat().some((own) => own === path));
  return isOwn && generation > 1 ? path.replace("/", `/gen${generation}-`) : path;
}
