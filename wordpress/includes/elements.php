<?php
/**
 * Writes an element’s tag, and loads its scripts.
 *
 * @package SpiderSolitaire
 */

namespace SpiderSolitaire;

defined( 'ABSPATH' ) || exit;

/** The block of each element, by the element's tag. */
const BLOCKS = array(
	'spider-solitaire' => 'game',
	'spider-puzzle'    => 'puzzle',
	'spider-standings' => 'standings',
);

function block_folder( string $tag ): string {
	return dirname( PLUGIN ) . '/blocks/' . BLOCKS[ $tag ];
}

/** The attributes that an element takes from an author are those of its block. */
function attribute_names( string $tag ): array {
	$block = wp_json_file_decode( block_folder( $tag ) . '/block.json', array( 'associative' => true ) );
	return array_diff( array_keys( $block['attributes'] ), array( 'height' ) );
}

/** The site's language as a tag, such as `de-DE`. The editor may be in another. */
function site_language(): string {
	return implode( '-', array_slice( explode( '_', get_locale() ), 0, 2 ) );
}

/** The version in a script's address keeps a cache from serving that of an earlier release. */
function script_url( string $path ): string {
	return add_query_arg( 'ver', VERSION, plugins_url( $path, PLUGIN ) );
}

/** The address of each language's script, by its code. */
function language_scripts(): array {
	$scripts = array();
	foreach ( glob( dirname( PLUGIN ) . '/game/locales/*.js' ) as $file ) {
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

/** A height as CSS. A number with no unit is in pixels. */
function css_height( $given ): string {
	$is_length = is_scalar( $given ) && preg_match( '/^\s*([1-9][\d.]*)\s*(%|[sld]?v(?:[hw]|min|max)|r?em|[cm]m|in|pt)?/i', (string) $given, $parts );
	return $is_length ? $parts[1] . ( $parts[2] ?? 'px' ) : '';
}

/** A share of the height means nothing unless the wrapper has all of its parent's. */
function wrapper_style( array $given ): string {
	return '%' === substr( css_height( $given['height'] ?? '' ), -1 ) ? 'height: 100%;' : '';
}

/** The element checks each value itself, and warns in the console of a bad one. */
function render_element( string $tag, array $given ): string {
	$given['lang']        = empty( $given['lang'] ) ? site_language() : $given['lang'];
	$given['leaderboard'] = empty( $given['leaderboard'] ) ? leaderboard_address() : $given['leaderboard'];
	$height               = css_height( $given['height'] ?? '' );
	$html                 = $height ? " style=\"display: block; height: $height\"" : '';
	foreach ( attribute_names( $tag ) as $name ) {
		$value = $given[ $name ] ?? false;
		if ( true === $value ) {
			$html .= " $name";
		} elseif ( is_scalar( $value ) && false !== $value && '' !== $value ) {
			// `esc_url` would make a host's name of a relative address.
			$text = 'leaderboard' === $name && ! is_web_address( $value ) ? '' : esc_attr( $value );
			// WordPress looks for shortcodes in what a block renders, even inside its attributes.
			$html .= " $name=\"" . str_replace( '[', '&#91;', $text ) . '"';
		}
	}
	enqueue( $tag, (string) $given['lang'] );
	if ( 'spider-solitaire' === $tag ) {
		enqueue_sign_in();
	}
	return "<$tag$html></$tag>";
}
