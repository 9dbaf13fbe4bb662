// One unseen layer that moves with the hero and does all the colliding. With a collider for each chunk, a hero who slides
// along a wall could catch on the border between two.

/** Cells around the hero: more than it walks in the longest frame. */
const REACH = 4;

export class Walls {
  /** @param {Phaser.Physics.Arcade.Sprite} hero @param {number} tileWidth @param {number} tileHeight */
  constructor(hero, tileWidth, tileHeight) {
    const map = hero.scene.make.tilemap({ tileWidth, tileHeight, width: 2 * REACH + 1, height: 2 * REACH + 1 });
    this.hero = hero;
    this.layer = /** @type {Phaser.Tilemaps.TilemapLayer} */ (map.createBlankLayer('walls', [])).setVisible(false);
    // The physics passes over empty tiles, even those that collide.
    this.layer.forEachTile((tile) => (tile.index = 0));
    hero.scene.physics.add.collider(hero, this.layer);
  }

  /** @param {(x: number, y: number) => boolean} isBlocked Of a cell of the scene. */
  update(isBlocked) {
    const { tileWidth, tileHeight } = this.layer.tilemap;
    const [left, top] = [Math.floor(this.hero.x / tileWidth) - REACH, Math.floor(this.hero.y / tileHeight) - REACH];
    this.layer.setPosition(left * tileWidth, top * tileHeight);
    this.layer.forEachTile((tile) => {
      const blocks = isBlocked(left + tile.x, top + tile.y);
      tile.setCollision(blocks, blocks, blocks, blocks, false);
    });
    this.layer.calculateFacesWithin();
  }
}
