<?php
/**
 * Plugin Name:       Spider Solitaire
 * Description:       Puts a game of Spider Solitaire in a post or a page, as a block or a shortcode.
 * Version:           %VERSION%
 * Requires at least: 6.1
 * Requires PHP:      7.4
 * Author:            The spider-solitaire-element authors
 * License:           MIT
 * Text Domain:       spider-solitaire
 *
 * @package SpiderSolitaire
 */

namespace SpiderSolitaire;

defined( 'ABSPATH' ) || exit;

// `npm run release` fills in the version of package.json.
const VERSION = '%VERSION%';

/** The attributes that each element takes from an author. The game's are those of its block. */
function attribute_names( string $tag ): array {
	$others = array(
		'spider-puzzle'    => array( 'day', 'timezone', 'theme', 'storage', 'lang' ),
		'spider-standings' => array( 'leaderboard', 'variant', 'suits', 'timezone', 'limit', 'period', 'lang' ),
	);
	if ( isset( $others[ $tag ] ) ) {
		return $others[ $tag ];
	}
	$block = wp_json_file_decode( __DIR__ . '/block.json', array( 'associative' => true ) );
	return array_diff( array_keys( $block['attributes'] ), array( 'height' ) );
}

/** The site's language as a tag, such as `de-DE`. The editor may be in another. */
function site_language(): string {
	return implode( '-', array_slice( explode( '_', get_locale() ), 0, 2 ) );
}

/** The version in a script's address keeps a cache from serving that of an earlier release. */
function script_url( string $path ): string {
	return add_query_arg( 'ver', VERSION, plugins_url( $path, __FILE__ ) );
}

/** The address of each language's script, by its code. */
function language_scripts(): array {
	$scripts = array();
	foreach ( glob( __DIR__ . '/game/locales/*.js' ) as $file ) {
		$scripts[ basename( $file, '.js' ) ] = script_url( 'game/locales/' . basename( $file ) );
	}
	return $scripts;
}

/** This is called as an element is rendered, so a page with none loads nothing. */
function enqueue( string $tag, string $language ): void {
	$code    = strtolower( (string) strtok( $language, '-_' ) );
	$scripts = language_scripts();
	// The puzzle and the standings have their languages built in.
	if ( 'spider-solitaire' === $tag && isset( $scripts[ $code ] ) ) {
		wp_enqueue_script( "spider-solitaire-$code", $scripts[ $code ], array(), null, true );
	}
	wp_enqueue_script( $tag, script_url( "game/$tag.js" ), array(), null, true );
}

/** The element checks each value itself, and warns in the console of a bad one. */
function render_element( string $tag, array $given ): string {
	$given['lang'] = empty( $given['lang'] ) ? site_language() : $given['lang'];
	$height        = absint( $given['height'] ?? 0 );
	$html          = $height ? " style=\"display: block; height: {$height}px\"" : '';
	foreach ( attribute_names( $tag ) as $name ) {
		$value = $given[ $name ] ?? false;
		if ( true === $value ) {
			$html .= " $name";
		} elseif ( is_scalar( $value ) && false !== $value && '' !== $value ) {
			$text  = 'leaderboard' === $name ? esc_url( $value, array( 'http', 'https' ) ) : esc_attr( $value );
			// WordPress looks for shortcodes in what a block renders, even inside its attributes.
			$html .= " $name=\"" . str_replace( '[', '&#91;', $text ) . '"';
		}
	}
	enqueue( $tag, (string) $given['lang'] );
	return "<$tag$html></$tag>";
}

function render_block( array $attributes ): string {
	return '<div ' . get_block_wrapper_attributes() . '>' . render_element( 'spider-solitaire', $attributes ) . '</div>';
}

/** A shortcode that was pasted from a web page or a word processor has curly quotes, which WordPress splits at spaces. */
function with_straight_quotes( array $parsed ): array {
	$words = array();
	foreach ( $parsed as $name => $value ) {
		$has_curly = preg_match( '/[“”„″]/u', $value );
		$words[]   = is_int( $name ) ? $value : ( $has_curly ? "$name=$value" : "$name=\"" . esc_attr( $value ) . '"' );
	}
	$straight = preg_replace( '/[“”„″]/u', '"', implode( ' ', $words ), -1, $count );
	return $count ? (array) shortcode_parse_atts( $straight ) : $parsed;
}

/**
 * Renders `[spider_solitaire]` as `<spider-solitaire>`, and the others likewise.
 *
 * @param array|string $parsed The attributes, or an empty string if there are none.
 */
function render_shortcode( $parsed, ?string $content, string $shortcode ): string {
	$given = array();
	foreach ( with_straight_quotes( is_array( $parsed ) ? $parsed : array() ) as $name => $value ) {
		if ( is_int( $name ) ) {
			// A name that stands alone, such as `sound`, turns that on.
			$given[ strtolower( $value ) ] = true;
		} else {
			$given[ $name ] = preg_match( '/^(sound|winnable|paused)=(0|no|off)$/i', "$name=$value" ) ? false : $value;
		}
	}
	return '<div>' . render_element( str_replace( '_', '-', $shortcode ), $given ) . '</div>';
}

function register(): void {
	$needs = array( 'wp-blocks', 'wp-block-editor', 'wp-components', 'wp-compose', 'wp-element', 'wp-i18n' );
	wp_register_script( 'spider-solitaire-editor', script_url( 'editor.js' ), $needs, null, true );
	register_block_type( __DIR__, array( 'render_callback' => __NAMESPACE__ . '\render_block' ) );
	foreach ( array( 'spider_solitaire', 'spider_puzzle', 'spider_standings' ) as $shortcode ) {
		add_shortcode( $shortcode, __NAMESPACE__ . '\render_shortcode' );
	}
}
add_action( 'init', __NAMESPACE__ . '\register' );

/** The editor's preview loads the game by itself, and only once the post has the block. */
function describe_preview(): void {
	$preview = array(
		'game'         => script_url( 'game/spider-solitaire.js' ),
		'languages'    => language_scripts(),
		'siteLanguage' => site_language(),
	);
	wp_add_inline_script( 'spider-solitaire-editor', 'var spiderSolitairePreview = ' . wp_json_encode( $preview ) . ';', 'before' );
}
add_action( 'enqueue_block_editor_assets', __NAMESPACE__ . '\describe_preview' );
