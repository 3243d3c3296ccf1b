<?php
/**
 * The blocks of the game, the puzzle and the standings.
 *
 * @package SpiderSolitaire
 */

namespace SpiderSolitaire;

defined( 'ABSPATH' ) || exit;

function register_blocks(): void {
	$needs = array( 'wp-blocks', 'wp-block-editor', 'wp-components', 'wp-compose', 'wp-element', 'wp-i18n' );
	wp_register_script( 'spider-solitaire-editor', script_url( 'editor.js' ), $needs, null, true );
	foreach ( array_keys( BLOCKS ) as $tag ) {
		$render = function ( array $given ) use ( $tag ): string {
			$wrapper = get_block_wrapper_attributes( array_filter( array( 'style' => wrapper_style( $given ) ) ) );
			return "<div $wrapper>" . render_element( $tag, $given ) . '</div>';
		};
		register_block_type( block_folder( $tag ), array( 'render_callback' => $render ) );
	}
}
add_action( 'init', __NAMESPACE__ . '\register_blocks' );

/** The editor's preview loads an element by itself, and only once the post has its block. */
function describe_preview(): void {
	$preview = array(
		'scripts'      => array(),
		'languages'    => language_scripts(),
		'siteLanguage' => site_language(),
		'leaderboard'  => leaderboard_address(),
	);
	foreach ( array_keys( BLOCKS ) as $tag ) {
		$preview['scripts'][ $tag ] = script_url( "game/$tag.js" );
	}
	wp_add_inline_script( 'spider-solitaire-editor', 'var spiderSolitairePreview = ' . wp_json_encode( $preview ) . ';', 'before' );
}
add_action( 'enqueue_block_editor_assets', __NAMESPACE__ . '\describe_preview' );
