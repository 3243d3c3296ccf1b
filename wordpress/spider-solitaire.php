<?php
/**
 * Plugin Name:       Spider Solitaire
 * Description:       Puts Spider Solitaire, its daily puzzle or a contest’s standings in a post or a page.
 * Version:           %VERSION%
 * Requires at least: 6.1
 * Requires PHP:      7.4
 * Author:            The spider-solitaire-element authors
 * License:           MIT
 * Update URI:        false
 * Text Domain:       spider-solitaire
 *
 * @package SpiderSolitaire
 */

namespace SpiderSolitaire;

defined( 'ABSPATH' ) || exit;

// `npm run release` fills in the version of package.json.
const VERSION = '%VERSION%';

const PLUGIN  = __FILE__;

require __DIR__ . '/includes/settings.php';
require __DIR__ . '/includes/sign-in.php';
require __DIR__ . '/includes/elements.php';
require __DIR__ . '/includes/blocks.php';
require __DIR__ . '/includes/shortcodes.php';
