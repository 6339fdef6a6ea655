// A small world: a village with a house, a meadow to the east, and a dark cave.
import type { RomSource } from "./rom.ts";

export const VALLEY: RomSource = {
  maps: {
    Village: {
      landmark: "FERN VILLAGE",
      picture: `
        TTTTTTTTTTTTTTTTTTTT
        TTTTTTTTTTTTTTTTTTTT
        TT.........*.....TTT
        TT.RRRR....RRRRR..TT
        T..RRRR.*..RRRRR...T
        T..ODWO....OWDWO.*.T
        T.*.,...!....,.....T
        T...,,,,,,,,,,,,,,,,
        T...,,,,,,,,,,,,,,,,
        T.......,,..........
        T.~~~~~.,,.====.""""
        T.~~~~~.,,.*.*..""""
        T.~~~~~.,,..*.*."""T
        T..~~~~........."""T
        TT.......*........TT
        TTTTTTTTTTTTTTTTTTTT`,
      connections: { east: ["Meadow", 1] },
      warps: [[4, 5, "Home", 1]],
      signs: [[8, 6, 'jumptext "FERN VILLAGE\\nMind the pond."']],
      objects: [
        { at: [11, 9], behaviour: "left", script: 'jumptextfaceplayer "Things rustle in\\nthe tall grass."' },
        { at: [7, 12], sprite: "neighbour", behaviour: "left", script: 'jumptextfaceplayer "Not one bite yet."' },
        { at: [16, 6], sprite: 0x29, behaviour: "wander", radius: [1, 1], script: 'jumptextfaceplayer "A fine day."' },
      ],
    },
    Home: {
      environment: "indoor",
      landmark: "FERN VILLAGE",
      spawn: [3, 3],
      picture: `
        XXXXXXXX
        BB----P-
        --------
        ----CC--
        --------
        --MM----`,
      warps: [
        [2, 5, "Village", 1],
        [3, 5, "Village", 1],
      ],
      objects: [{ at: [5, 2], script: 'jumptextfaceplayer "Off you go,\\n<PLAYER>."' }],
    },
    Meadow: {
      environment: "route",
      landmark: "LONG MEADOW",
      group: 2,
      picture: `
        TTTTTTTTTTTTTTTT########
        TT""""".....RRRR########
        TT"""""..*..RRRR###A####
        TT""""".....OWWO........
        T.........!......*..."""
        ,,,,,,,,,,,,,,,,,,,,."""
        ,,,,,,,,,,,,,,,,,,,,."""
        ......vvvv....""""......
        """"..____...."""".~~~~~
        """"..........""""~~~~~~
        TT....*..T...*....~~~~~~
        TTTTTTTTTTTTTTTTTT~~~~~~`,
      connections: { west: ["Village", -1] },
      warps: [[19, 2, "Cave", 1]],
      signs: [[10, 4, 'jumptext "LONG MEADOW"']],
      objects: [{ at: [4, 4], sprite: 0x2a, script: 'jumptextfaceplayer "That cave is dark."' }],
    },
    Cave: {
      environment: "cave",
      lighting: "dark",
      landmark: "OWL CAVE",
      group: 2,
      border: "#",
      picture: `
        ##########
        #::::~~~:#
        #:##:~~~:#
        #::::::::#
        #::::#:::#
        ###M######`,
      warps: [[3, 5, "Meadow", 1]],
    },
  },
};
