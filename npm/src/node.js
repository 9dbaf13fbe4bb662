// The package under Node. With Reldens' classes at its root, it can stand in for their package under an npm alias.

import { nodePlatform } from './node/platform.js';
import { platform } from './platform.js';

Object.assign(platform, nodePlatform);

export * from './index.js';
export * from './reldens/index.js';
