<?php
/**
 * Gives a signed-in reader’s game a token. A page cache would hand a page to the next reader, so no page holds one.
 *
 * @package SpiderSolitaire
 */

namespace SpiderSolitaire;

defined( 'ABSPATH' ) || exit;

const TOKEN_ACTION = 'spider_solitaire_token';

function signs_in(): bool {
	return '' !== leaderboard_address() && '' !== leaderboard_secret();
}

/** The page is the same whoever reads it, and its script asks who that is. */
function enqueue_sign_in(): void {
	if ( ! signs_in() || wp_script_is( 'spider-solitaire-sign-in' ) ) {
		return;
	}
	$sign_in = array(
		'address'     => admin_url( 'admin-ajax.php?action=' . TOKEN_ACTION, 'relative' ),
		'leaderboard' => leaderboard_address(),
	);
	wp_enqueue_script( 'spider-solitaire-sign-in', script_url( 'sign-in.js' ), array(), null, true );
	wp_add_inline_script( 'spider-solitaire-sign-in', 'var spiderSolitaireSignIn = ' . wp_json_encode( $sign_in ) . ';', 'before' );
}

function base64url( string $bytes ): string {
	return rtrim( strtr( base64_encode( $bytes ), '+/', '-_' ), '=' );
}

function token_of( \WP_User $reader ): string {
	$name   = wp_specialchars_decode( $reader->display_name, ENT_QUOTES );
	$claims = array(
		'sub'  => (string) $reader->ID,
		// Many sites make a reader's e-mail address their display name, and the name is shown in public.
		'name' => is_email( $name ) ? strtok( $name, '@' ) : $name,
		'exp'  => time() + HOUR_IN_SECONDS,
	);
	$signed = base64url( '{"alg":"HS256","typ":"JWT"}' ) . '.' . base64url( wp_json_encode( $claims ) );
	return $signed . '.' . base64url( hash_hmac( 'sha256', $signed, leaderboard_secret(), true ) );
}

/** No cache keeps the answer to a POST, and no other site may read it. */
function send_token(): void {
	$is_post = 'POST' === ( $_SERVER['REQUEST_METHOD'] ?? '' );
	nocache_headers();
	wp_send_json( array( 'token' => $is_post && signs_in() && is_user_logged_in() ? token_of( wp_get_current_user() ) : null ) );
}
add_action( 'wp_ajax_' . TOKEN_ACTION, __NAMESPACE__ . '\send_token' );
add_action( 'wp_ajax_nopriv_' . TOKEN_ACTION, __NAMESPACE__ . '\send_token' );
