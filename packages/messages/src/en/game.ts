import { catalogue } from "../catalogue.ts";

/** What both apps say of a game and its result. */
export const gameText = catalogue("gameText", {
  level: "Level {level}",
  daily: "Daily {date}",
  unnamed: "{width}x{height} maze",
  braided: "braided",
  floors: "{count, plural, one {# floor} other {# floors}}",
  keys: "{count, plural, one {# key} other {# keys}}",
  inFog: "{category}, fog",
  mazeOfTheDay: "Maze of the day",
  fog: "Fog",
  bestScores: "Best scores",

  moves: "{count, plural, one {# move} other {# moves}}",
  hints: "{count, plural, one {# hint} other {# hints}}",
  points: "{count, plural, one {# point} other {# points}}",
  place: "No. {place, number}",
  best: "Best: {points, plural, one {# point} other {# points}}.",
  ghostWillFinish: "The ghost gets out at {time}.",
  ghostFinished: "The ghost got out at {time}.",
  ghostOnFloor: "The ghost is on floor {floor}.",
  keyFound: "You found key {key}.",
  doorLocked: "Door {door} is locked: find key {key}.",
  trapped: "No way leads to the exit from here.",

  firstWin: "Your first win here.",
  newBest: "New best! It was {points, number}.",
  ranked: "No. {place, number} of {wins, number}. Best: {points, number}.",
  beatGhost: "Beat the ghost by {seconds} s!",
  lostToGhost: "The ghost won by {seconds} s.",
  tiedWithGhost: "A tie with the ghost.",

  notSaved: "Not saved: {problem}",
  notKept: "Not kept: {problem}",
  unranked: "Left out of the ranking: {problem}",
  woven: "woven",
});
