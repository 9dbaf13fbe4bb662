// The tilesets of the two board games.

import { drawBattleGrid } from './battle.js';
import { drawWordBoard } from './words.js';

export const drawBoards = () => [...drawWordBoard(), ...drawBattleGrid()];
