// npm runs this after an install in a checkout, before it packs, and twice for an install from a git URL.
import { buildIfStale } from './project.js';

// Leaves out `prebuild`, which could start another install from inside this one.
process.env.npm_config_ignore_scripts = 'true';
process.exitCode = buildIfStale() ? 0 : 1;
