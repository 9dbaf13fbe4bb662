import * as Phaser from 'phaser';
import { controls } from './controls.js';
import { drawHero } from './hero-art.js';

/** Pixels a second. */
const SPEED = 84;
/** How firmly a straight walk is pulled to the middle of its row or column, so that a one-cell door is easy to hit. */
const LANE_PULL = 10;

/** The player. Its position is the middle of its feet, and only the feet collide. */
export class Hero extends Phaser.Physics.Arcade.Sprite {
  /** @param {Phaser.Scene} scene @param {number} x @param {number} y @param {string} facing @param {number} cellSize */
  constructor(scene, x, y, facing, cellSize) {
    if (!scene.textures.exists('hero')) drawHero(scene, 'hero');
    super(scene, x, y, 'hero', `${facing}-0`);
    this.facing = facing;
    this.cellSize = cellSize;

    scene.add.existing(this).setDisplayOrigin(8, 17);
    scene.physics.add.existing(this).setBodySize(10, 8, false).setOffset(3, 13);
  }

  /** Follows the controls for one frame. */
  walk() {
    const dx = Number(controls.isHeld('right')) - Number(controls.isHeld('left'));
    const dy = Number(controls.isHeld('down')) - Number(controls.isHeld('up'));
    if (dx === 0 && dy === 0) return this.stand();

    /** @param {number} place */
    const toLane = (place) => (this.cellSize / 2 - Phaser.Math.Wrap(place, 0, this.cellSize)) * LANE_PULL;
    const speed = SPEED / Math.hypot(dx, dy);
    this.setVelocity(dx ? dx * speed : toLane(this.x), dy ? dy * speed : toLane(this.y));

    if (dx) this.facing = dx < 0 ? 'left' : 'right';
    else this.facing = dy < 0 ? 'up' : 'down';
    this.play(`hero-${this.facing}`, true);
  }

  stand() {
    this.setVelocity(0).stop().setFrame(`${this.facing}-0`);
  }
}
