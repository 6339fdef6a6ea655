// The recordings name the fields of a save by the labels of pret's disassembly. A field ends where the next begins.

const TABLE: string = `
  sMysteryGiftItem=be2 sBackupMysteryGiftItem=be4 wPlayerID=2009 wPlayerName=200b wMomsName=2016 wRivalName=2021
  wRedsName=202c wGreensName=2037 wSavedAtLeastOnce=2042 wSpawnAfterChampion=2043 wStartDay=2044 wStartHour=2045
  wStartMinute=2046 wStartSecond=2047 wRTC=2048 wDST=2050 wGameTimeCap=2051 wGameTimeHours=2052 wGameTimeMinutes=2054
  wGameTimeSeconds=2055 wGameTimeFrames=2056 wCurDay=2059 wObjectFollow_Leader=205b wObjectFollow_Follower=205c
  wCenteredObject=205d wFollowerMovementQueueLength=205e wFollowMovementQueue=205f wPlayerStruct=2064
  wObject1Struct=208c wPlayerObject=22ac wMap1Object=22bc wObjectMasks=23ac wVariableSprites=23bc
  wMapNameSignFlags=23cc wTimeOfDayPal=23cf wTimeOfDayPalFlags=23d4 wTimeOfDayPalset=23d5 wCurTimeOfDay=23d6
  wSecretID=23d8 wStatusFlags=23da wStatusFlags2=23db wMoney=23dc wMomsMoney=23df wMomSavingMoney=23e2 wCoins=23e3
  wJohtoBadges=23e5 wKantoBadges=23e6 wTMsHMs=23e7 wNumItems=2420 wItems=2421 wNumKeyItems=244a wKeyItems=244b
  wNumBalls=2465 wBalls=2466 wNumPCItems=247f wPCItems=2480 wPokegearFlags=24e5 wRadioTuningKnob=24e6
  wLastDexMode=24e7 wWhichRegisteredItem=24e9 wRegisteredItem=24ea wPlayerState=24eb wHallOfFameCount=24ec
  wTradeFlags=24ee wMooMooBerries=24f0 wUndergroundSwitchPositions=24f1 wFarfetchdPosition=24f2
  wPokecenter2FSceneID=2500 wTradeCenterSceneID=2501 wColosseumSceneID=2502 wTimeCapsuleSceneID=2503
  wPowerPlantSceneID=2504 wCeruleanGymSceneID=2505 wRoute25SceneID=2506 wTrainerHouseB1FSceneID=2507
  wVictoryRoadGateSceneID=2508 wSaffronMagnetTrainStationSceneID=2509 wRoute16GateSceneID=250a
  wRoute17Route18GateSceneID=250b wIndigoPlateauPokecenter1FSceneID=250c wWillsRoomSceneID=250d wKogasRoomSceneID=250e
  wBrunosRoomSceneID=250f wKarensRoomSceneID=2510 wLancesRoomSceneID=2511 wHallOfFameSceneID=2512 wRoute27SceneID=2513
  wNewBarkTownSceneID=2514 wElmsLabSceneID=2515 wPlayersHouse1FSceneID=2516 wRoute29SceneID=2517
  wCherrygroveCitySceneID=2518 wMrPokemonsHouseSceneID=2519 wRoute32SceneID=251a wRoute35NationalParkGateSceneID=251b
  wRoute36SceneID=251c wRoute36NationalParkGateSceneID=251d wAzaleaTownSceneID=251e wGoldenrodGymSceneID=251f
  wGoldenrodMagnetTrainStationSceneID=2520 wGoldenrodPokecenter1FSceneID=2521 wOlivineCitySceneID=2522
  wRoute34SceneID=2523 wRoute34IlexForestGateSceneID=2524 wEcruteakTinTowerEntranceSceneID=2525
  wWiseTriosRoomSceneID=2526 wEcruteakPokecenter1FSceneID=2527 wEcruteakGymSceneID=2528 wMahoganyTownSceneID=2529
  wRoute42SceneID=252a wCianwoodCitySceneID=252b wBattleTower1FSceneID=252c wBattleTowerBattleRoomSceneID=252d
  wBattleTowerElevatorSceneID=252e wBattleTowerHallwaySceneID=252f wBattleTowerOutsideSceneID=2530
  wRoute43GateSceneID=2531 wMountMoonSceneID=2532 wSproutTower3FSceneID=2533 wTinTower1FSceneID=2534
  wBurnedTower1FSceneID=2535 wBurnedTowerB1FSceneID=2536 wRadioTower5FSceneID=2537 wRuinsOfAlphOutsideSceneID=2538
  wRuinsOfAlphResearchCenterSceneID=2539 wRuinsOfAlphHoOhChamberSceneID=253a wRuinsOfAlphKabutoChamberSceneID=253b
  wRuinsOfAlphOmanyteChamberSceneID=253c wRuinsOfAlphAerodactylChamberSceneID=253d
  wRuinsOfAlphInnerChamberSceneID=253e wMahoganyMart1FSceneID=253f wTeamRocketBaseB1FSceneID=2540
  wTeamRocketBaseB2FSceneID=2541 wTeamRocketBaseB3FSceneID=2542 wGoldenrodUndergroundSwitchRoomEntrancesSceneID=2543
  wSilverCaveRoom3SceneID=2544 wVictoryRoadSceneID=2545 wDragonsDenB1FSceneID=2546 wDragonShrineSceneID=2547
  wOlivinePortSceneID=2548 wVermilionPortSceneID=2549 wFastShip1FSceneID=254a wFastShipB1FSceneID=254b
  wMountMoonSquareSceneID=254c wMobileTradeRoomSceneID=254d wMobileBattleRoomSceneID=254e wJackFightCount=2580
  wBeverlyFightCount=2581 wHueyFightCount=2582 wGavenFightCount=2583 wBethFightCount=2584 wJoseFightCount=2585
  wReenaFightCount=2586 wJoeyFightCount=2587 wWadeFightCount=2588 wRalphFightCount=2589 wLizFightCount=258a
  wAnthonyFightCount=258b wToddFightCount=258c wGinaFightCount=258d wIrwinFightCount=258e wArnieFightCount=258f
  wAlanFightCount=2590 wDanaFightCount=2591 wChadFightCount=2592 wDerekFightCount=2593 wTullyFightCount=2594
  wBrentFightCount=2595 wTiffanyFightCount=2596 wVanceFightCount=2597 wWiltonFightCount=2598 wKenjiFightCount=2599
  wParryFightCount=259a wErinFightCount=259b wEventFlags=2600 wCurBox=2700 wBoxNames=2703 wCelebiEvent=2781
  wBikeFlags=2783 wCurMapSceneScriptPointer=2785 wCurCaller=2787 wCurMapWarpEventCount=2789
  wCurMapWarpEventsPointer=278a wCurMapCoordEventCount=278c wCurMapCoordEventsPointer=278d wCurMapBGEventCount=278f
  wCurMapBGEventsPointer=2790 wCurMapObjectEventCount=2792 wCurMapObjectEventsPointer=2793
  wCurMapSceneScriptCount=2795 wCurMapSceneScriptsPointer=2796 wCurMapCallbackCount=2798 wCurMapCallbacksPointer=2799
  wDecoBed=279d wDecoCarpet=279e wDecoPlant=279f wDecoPoster=27a0 wDecoConsole=27a1 wDecoLeftOrnament=27a2
  wDecoRightOrnament=27a3 wDecoBigDoll=27a4 wWhichMomItem=27a5 wWhichMomItemSet=27a6 wMomItemTriggerBalance=27a7
  wDailyResetTimer=27aa wDailyFlags1=27ac wDailyFlags2=27ad wSwarmFlags=27ae wUnusedDailyFlag=27af
  wTimerEventStartDay=27b1 wFruitTreeFlags=27b5 wLuckyNumberDayTimer=27bb wSpecialPhoneCallID=27bf
  wBugContestStartTime=27c3 wUnusedTwoDayTimerOn=27c7 wUnusedTwoDayTimer=27c8 wUnusedTwoDayTimerStartDate=27c9
  wMobileOrCable_LastSelection=27ce wdc41=27cf wdc42=27d0 wBuenasPassword=27d8 wBlueCardBalance=27d9
  wDailyRematchFlags=27da wDailyPhoneItemFlags=27de wDailyPhoneTimeOfDayFlags=27e2 wKenjiBreakTimer=27e6
  wYanmaMapGroup=27e8 wYanmaMapNumber=27e9 wPlayerMonSelection=27ea wdc5f=27ed wdc60=27ee wStepCount=2801
  wPoisonStepCount=2802 wHappinessStepCount=2805 wParkBallsRemaining=2807 wSafariTimeRemaining=2808 wPhoneList=280a
  wLuckyNumberShowFlag=282b wLuckyIDNumber=282d wRepelEffect=282f wBikeStep=2830 wKurtApricornQuantity=2832
  wVisitedSpawns=2833 wDigWarpNumber=2837 wDigMapGroup=2838 wDigMapNumber=2839 wBackupWarpNumber=283a
  wBackupMapGroup=283b wBackupMapNumber=283c wLastSpawnMapGroup=2840 wLastSpawnMapNumber=2841 wWarpNumber=2842
  wMapGroup=2843 wMapNumber=2844 wYCoord=2845 wXCoord=2846 wScreenSave=2847 wPartyCount=2865 wPartySpecies=2866
  wPartyMon1=286d wPartyMon1Moves=286f wPartyMon1PP=2884 wPartyMon2=289d wPartyMon3=28cd wPartyMon4=28fd
  wPartyMon5=292d wPartyMon6=295d wPartyMon1OT=298d wPartyMon2OT=2998 wPartyMon3OT=29a3 wPartyMon4OT=29ae
  wPartyMon5OT=29b9 wPartyMon6OT=29c4 wPartyMon1Nickname=29cf wPartyMon2Nickname=29da wPartyMon3Nickname=29e5
  wPartyMon4Nickname=29f0 wPartyMon5Nickname=29fb wPartyMon6Nickname=2a06 wPokedexCaught=2a27 wPokedexSeen=2a47
  wUnownDex=2a67 wUnlockedUnowns=2a81 wFirstUnownSeen=2a82 wDayCareMan=2a83 wBreedMon1Nickname=2a84 wBreedMon1OT=2a8f
  wBreedMon1=2a9a wDayCareLady=2aba wStepsToEgg=2abb wBreedMotherOrNonDitto=2abc wBreedMon2Nickname=2abd
  wBreedMon2OT=2ac8 wBreedMon2=2ad3 wEggMonNickname=2af3 wEggMonOT=2afe wEggMon=2b09
  wBugContestSecondPartySpecies=2b29 wContestMon=2b2a wDunsparceMapGroup=2b5a wDunsparceMapNumber=2b5b
  wFishingSwarmFlag=2b5c wRoamMon1=2b5d wRoamMon2=2b64 wRoamMon3=2b6b wRoamMons_CurMapNumber=2b72
  wRoamMons_CurMapGroup=2b73 wRoamMons_LastMapNumber=2b74 wRoamMons_LastMapGroup=2b75 wBestMagikarpLengthFeet=2b76
  wBestMagikarpLengthInches=2b77 wMagikarpRecordHoldersName=2b78 sChecksum=2d0d sBox=2d10 sGSBallFlag=3e3c
  wPlayerGender=3e3d sGSBallFlagBackup=3e44 sBox1=4000`;

/** Each label's offset in English Crystal's save, in rising order. */
export const LABELS: Map<string, number> = new Map(
  [...TABLE.matchAll(/(\w+)=(\w+)/g)].map(([, label, offset]) => [label, Number.parseInt(offset, 16)]),
);

export function offsetOf(label: string): number {
  const offset = LABELS.get(label);
  if (offset === undefined) throw new Error(`no field is labelled ${label}`);
  return offset;
}
