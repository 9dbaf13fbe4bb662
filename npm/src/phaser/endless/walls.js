// One unseen layer that moves with the player and does all the colliding. With a collider for each chunk, a player who slides
// along a wall could catch on the border between two.

/** @import * as Phaser from 'phaser' */

/** Cells around the player: more than it walks in the longest frame. */
const REACH = 4;

export class Walls {
  /** @param {import('../map-view.js').Player} player @param {number} tileWidth @param {number} tileHeight */
  constructor(player, tileWidth, tileHeight) {
    const map = player.scene.make.tilemap({ tileWidth, tileHeight, width: 2 * REACH + 1, height: 2 * REACH + 1 });
    this.player = player;
    this.layer = /** @type {Phaser.Tilemaps.TilemapLayer} */ (map.createBlankLayer('walls', [])).setVisible(false);
    // The physics passes over empty tiles, even those that collide.
    this.layer.forEachTile((tile) => (tile.index = 0));
    this.collider = player.scene.physics.add.collider(player, this.layer);
  }

  destroy() {
    this.collider.destroy();
    this.layer.tilemap.destroy();
  }

  /** @param {(x: number, y: number) => boolean} isBlocked Of a cell of the scene. */
  update(isBlocked) {
    const { tileWidth, tileHeight } = this.layer.tilemap;
    const [left, top] = [Math.floor(this.player.x / tileWidth) - REACH, Math.floor(this.player.y / tileHeight) - REACH];
    this.layer.setPosition(left * tileWidth, top * tileHeight);
    this.layer.forEachTile((tile) => {
      const blocks = isBlocked(left + tile.x, top + tile.y);
      tile.setCollision(blocks, blocks, blocks, blocks, false);
    });
    this.layer.calculateFacesWithin();
  }
}
