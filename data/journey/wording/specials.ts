import type { Wording } from "../../parts/wording.ts";

/** In the order of `Special`, as pret's disassembly names them. */
export const wording: Wording = {
  SpecialNames: `WarpToSpawnPoint SetBitsForLinkTradeRequest WaitForLinkedFriend CheckLinkTimeoutReceptionist
    TryQuickSave CheckBothSelectedSameRoom FailedLinkToPast CloseLink WaitForOtherPlayerToExit
    SetBitsForBattleRequest SetBitsForTimeCapsuleRequest CheckTimeCapsuleCompatibility EnterTimeCapsule
    TradeCenter Colosseum TimeCapsule CableClubCheckWhichChris CheckMysteryGift GetMysteryGiftItem
    UnlockMysteryGift BugContestJudging CheckPartyFullAfterContest ContestDropOffMons ContestReturnMons
    GiveParkBalls CheckMagikarpLength MagikarpHouseSign HealParty PokemonCenterPC PlayersHousePC
    DayCareMan DayCareLady DayCareManOutside MoveDeletion BankOfMom MagnetTrain NameRival SetDayOfWeek
    OverworldTownMap UnownPrinter MapRadio UnownPuzzle SlotMachine CardFlip UnusedMemoryGame
    ClearBGPalettesBufferScreen FadeOutToWhite BattleTowerFade FadeOutToBlack FadeInFromWhite
    FadeInFromBlack ReloadSpritesNoPalettes ClearBGPalettes UpdateTimePals ClearTilemap UpdateSprites
    UpdatePlayerSprite GameCornerPrizeMonCheckDex UnusedSetSeenMon WaitSFX PlayMapMusic RestartMapMusic
    HealMachineAnim SurfStartStep FindPartyMonAboveLevel FindPartyMonAtLeastThatHappy
    FindPartyMonThatSpecies FindPartyMonThatSpeciesYourTrainerID UnusedCheckUnusedTwoDayTimer
    DayCareMon1 DayCareMon2 SelectRandomBugContestContestants ActivateFishingSwarm
    ToggleMaptileDecorations ToggleDecorationsVisibility GiveShuckle ReturnShuckie BillsGrandfather
    CheckPokerus DisplayCoinCaseBalance DisplayMoneyAndCoinBalance PlaceMoneyTopRight
    CheckForLuckyNumberWinners CheckLuckyNumberShowFlag ResetLuckyNumberShowFlag PrintTodaysLuckyNumber
    SelectApricornForKurt NameRater DisplayLinkRecord GetFirstPokemonHappiness CheckFirstMonIsEgg
    RandomUnseenWildMon RandomPhoneWildMon RandomPhoneMon LoadUsedSpritesGFX PlaySlowCry SnorlaxAwake
    OlderHaircutBrother YoungerHaircutBrother DaisysGrooming PlayCurMonCry ProfOaksPCBoot GameboyCheck
    TrainerHouse PhotoStudio InitRoamMons FadeOutMusic Diploma PrintDiploma Function11ac3e
    TradeCornerHoldMon Function11b5e8 Function11b7e5 Function11b879 Function11b920 Function11b93b
    BattleTowerRoomMenu Function1700ba Function170114 BattleTowerBattle Function1704e1
    UnusedBattleTowerDummySpecial1 LoadOpponentTrainerAndPokemonWithOTSprite Function11ba38
    CheckForBattleTowerRules GiveOddEgg Reset Function1011f1 Function101220 Function101225
    Function101231 MoveTutor OmanyteChamber Function11c1ab BattleTowerAction DisplayUnownWords
    MenuChallengeExplanationCancel Function17d2b6 Function17d2ce BattleTowerMobileError AskMobileOrCable
    HoOhChamber Function102142 CelebiShrineEvent CheckCaughtCelebi PokeSeer BuenasPassword BuenaPrize
    GiveDratini SampleKenjiBreakCountdown BeastsCheck MonCheck SetPlayerPalette
    UnusedBattleTowerDummySpecial2 MobileSelectThreeMons Function1037eb Function10383c
    StubbedTrainerRankingsHealings RefreshSprites Function1037c2 CheckMobileAdapterStatusSpecial
    Function103780 Function10387b AskRememberPassword LoadMapPalettes UnusedFindItemInPCOrBag
    InitialSetDSTFlag InitialClearDSTFlag UnusedDummySpecial`.split(/\s+/),
};
