<?php
/**
 * The page under Settings that has the leaderboard’s address and secret.
 *
 * @package SpiderSolitaire
 */

namespace SpiderSolitaire;

defined( 'ABSPATH' ) || exit;

const ADDRESS_OPTION = 'spider_solitaire_leaderboard';
const SECRET_OPTION  = 'spider_solitaire_secret';
const SETTINGS_PAGE  = 'spider-solitaire';

/** The server refuses a shorter secret. */
const SHORTEST_SECRET = 32;

function leaderboard_address(): string {
	return (string) get_option( ADDRESS_OPTION, '' );
}

function leaderboard_secret(): string {
	return (string) get_option( SECRET_OPTION, '' );
}

/** Whether it is a path, or begins with http: or https:. */
function is_web_address( string $address ): bool {
	return (bool) preg_match( '~^\s*(https?://|[^:/?#]*([/?#]|$))~i', $address );
}

/** One address serves every page of the site, so it can't be relative to a page. */
function check_address( $given ): string {
	$address = trim( (string) $given );
	if ( '' === $address || preg_match( '~^(https?://[^\s/]|/)\S*$~i', $address ) ) {
		return $address;
	}
	add_settings_error( ADDRESS_OPTION, 'address', __( 'The address was not changed. It must begin with https:// or /, as in https://example.com/scores.', 'spider-solitaire' ) );
	return leaderboard_address();
}

/** The page never shows the secret, so an empty box keeps the one that is stored. */
function check_secret( $given ): string {
	$secret = trim( (string) $given );
	if ( strlen( $secret ) >= SHORTEST_SECRET ) {
		return $secret;
	}
	if ( '' !== $secret ) {
		add_settings_error( SECRET_OPTION, 'secret', __( 'The secret was not changed. It must have at least 32 characters.', 'spider-solitaire' ) );
	}
	// options.php has checked the form's nonce.
	return isset( $_POST['spider_solitaire_forget'] ) ? '' : leaderboard_secret();
}

function render_address_field(): void {
	printf(
		'<input id="%1$s" name="%1$s" type="text" inputmode="url" class="regular-text code" value="%2$s" placeholder="https://example.com/scores"><p class="description">%3$s</p>',
		ADDRESS_OPTION,
		esc_attr( leaderboard_address() ),
		esc_html__( 'Games and standings that name no leaderboard of their own use this one. Leave it empty to keep wins in each visitor’s browser.', 'spider-solitaire' )
	);
}

function render_secret_field(): void {
	$has_secret = '' !== leaderboard_secret();
	printf(
		'<input id="%1$s" name="%1$s" type="password" autocomplete="new-password" class="regular-text code" placeholder="%2$s"><p class="description">%3$s</p>',
		SECRET_OPTION,
		$has_secret ? esc_attr__( 'A secret is saved', 'spider-solitaire' ) : '',
		esc_html__( 'The server’s LEADERBOARD_SECRET. With it, readers who are signed in play under their display names, and only they can send a win.', 'spider-solitaire' )
	);
	if ( $has_secret ) {
		printf( '<p><label><input type="checkbox" name="spider_solitaire_forget"> %s</label></p>', esc_html__( 'Remove the saved secret', 'spider-solitaire' ) );
	}
}

function register_settings(): void {
	register_setting( SETTINGS_PAGE, ADDRESS_OPTION, array( 'sanitize_callback' => __NAMESPACE__ . '\check_address' ) );
	register_setting( SETTINGS_PAGE, SECRET_OPTION, array( 'sanitize_callback' => __NAMESPACE__ . '\check_secret' ) );
	add_settings_section( 'leaderboard', __( 'Leaderboard', 'spider-solitaire' ), '__return_null', SETTINGS_PAGE );
	add_settings_field( ADDRESS_OPTION, __( 'Address', 'spider-solitaire' ), __NAMESPACE__ . '\render_address_field', SETTINGS_PAGE, 'leaderboard', array( 'label_for' => ADDRESS_OPTION ) );
	add_settings_field( SECRET_OPTION, __( 'Secret', 'spider-solitaire' ), __NAMESPACE__ . '\render_secret_field', SETTINGS_PAGE, 'leaderboard', array( 'label_for' => SECRET_OPTION ) );
}
add_action( 'admin_init', __NAMESPACE__ . '\register_settings' );

function render_settings_page(): void {
	echo '<div class="wrap"><h1>Spider Solitaire</h1><form method="post" action="options.php">';
	settings_fields( SETTINGS_PAGE );
	do_settings_sections( SETTINGS_PAGE );
	submit_button();
	echo '</form></div>';
}

function add_settings_page(): void {
	add_options_page( 'Spider Solitaire', 'Spider Solitaire', 'manage_options', SETTINGS_PAGE, __NAMESPACE__ . '\render_settings_page' );
}
add_action( 'admin_menu', __NAMESPACE__ . '\add_settings_page' );

function forget_settings(): void {
	delete_option( ADDRESS_OPTION );
	delete_option( SECRET_OPTION );
}

function on_activation(): void {
	register_uninstall_hook( PLUGIN, __NAMESPACE__ . '\forget_settings' );
}
register_activation_hook( PLUGIN, __NAMESPACE__ . '\on_activation' );
