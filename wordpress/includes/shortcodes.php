<?php
/**
 * The shortcodes, which take what the blocks take.
 *
 * @package SpiderSolitaire
 */

namespace SpiderSolitaire;

defined( 'ABSPATH' ) || exit;

const QUOTE = '[“”„″‘’‚′«»"\']';

/**
 * A shortcode that was pasted from a web page or a word processor has curly quotes, which WordPress splits at spaces.
 * This puts such a value together again, and takes off only the quotes around it.
 */
function without_curly_quotes( array $parsed ): array {
	$given = array();
	$open  = null;
	$words = array();
	foreach ( $parsed as $name => $value ) {
		if ( is_int( $name ) && preg_match( '/^([\w-]+)=(.*)/su', $value, $pair ) ) {
			list( $name, $value ) = array( strtolower( $pair[1] ), $pair[2] );
		}
		$given[ $name ] = $value;
		if ( ! is_int( $name ) ) {
			// A value with a space in it had straight quotes, and is whole.
			$open  = preg_match( '/^' . QUOTE . '\S*$/u', $value ) ? $name : null;
			$words = array();
		}
		$words[ $name ] = $value;
		if ( null !== $open && preg_match( '/^' . QUOTE . '(.*)' . QUOTE . '$/su', implode( ' ', $words ), $inner ) ) {
			$given = array( $open => $inner[1] ) + array_diff_key( $given, $words );
		}
	}
	return $given;
}

/**
 * Renders `[spider_solitaire]` as `<spider-solitaire>`, and the others likewise.
 *
 * @param array|string $parsed The attributes, or an empty string if there are none.
 */
function render_shortcode( $parsed, ?string $content, string $shortcode ): string {
	$given = array();
	foreach ( without_curly_quotes( is_array( $parsed ) ? $parsed : array() ) as $name => $value ) {
		if ( is_int( $name ) ) {
			// A name that stands alone, such as `sound`, turns that on.
			$given[ strtolower( $value ) ] = true;
		} else {
			$given[ $name ] = preg_match( '/^(sound|winnable|paused)=(0|no|off)$/i', "$name=$value" ) ? false : $value;
		}
	}
	$style = wrapper_style( $given );
	return ( $style ? "<div style=\"$style\">" : '<div>' ) . render_element( str_replace( '_', '-', $shortcode ), $given ) . '</div>';
}

function register_shortcodes(): void {
	foreach ( array_keys( BLOCKS ) as $tag ) {
		add_shortcode( str_replace( '-', '_', $tag ), __NAMESPACE__ . '\render_shortcode' );
	}
}
add_action( 'init', __NAMESPACE__ . '\register_shortcodes' );
