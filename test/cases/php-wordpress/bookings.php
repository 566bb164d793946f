<?php
/* Plugin Name: Bookings */
defined('ABSPATH') || exit;

class Bookings
{
    const NAMESPACE = 'bookings/v1';

    public function __construct()
    {
        add_action('wp_ajax_find_booking', array($this, 'find'));
        add_action('wp_ajax_nopriv_find_booking', array($this, 'find'));
        add_action('admin_post_cancel_booking', array(__CLASS__, 'cancel'));
    }

    public function find()
    {
        global $wpdb;
        $guest = sanitize_text_field(wp_unslash($_POST['guest']));
        $wpdb->get_results("SELECT id FROM {$wpdb->prefix}bookings WHERE guest = '$guest'"); // expect: CWE-89
        $wpdb->get_results($wpdb->prepare("SELECT id FROM {$wpdb->prefix}bookings WHERE guest = %s", $guest)); // clean: CWE-89
        $wpdb->query($wpdb->prepare("DELETE FROM holds WHERE id = %d ORDER BY {$_GET['order']}", 1)); // expect: CWE-89
        $wpdb->get_var('SELECT id FROM rooms WHERE id = ' . absint($_GET['room'])); // clean: CWE-89
        echo '<p>' . esc_html($_GET['note']) . '</p>'; // clean: CWE-79
        echo '<p>' . apply_filters('bookings_note', $_GET['note']) . '</p>'; // expect: CWE-79
        echo '<a href="' . add_query_arg(array('view' => 'all')) . '">'; // expect: CWE-79
        echo '<a href="' . esc_url(add_query_arg(array('view' => 'all'))) . '">'; // clean: CWE-79
        wp_die();
    }

    public static function cancel()
    {
        check_admin_referer('cancel');
        if (!current_user_can('edit_posts')) {
            wp_die('Not allowed');
        }
        wp_safe_redirect($_GET['back']); // clean: CWE-601
        wp_redirect(admin_url('admin.php?page=' . $_GET['page'])); // clean: CWE-601
        wp_redirect(esc_url_raw($_GET['back'])); // expect: CWE-601
    }
}

add_action('rest_api_init', function () {
    register_rest_route(Bookings::NAMESPACE, '/rooms/(?P<id>\d+)', [
        'methods' => WP_REST_Server::READABLE,
        'callback' => 'bookings_room',
        'permission_callback' => fn () => current_user_can('read'),
        'args' => ['id' => ['type' => 'integer']],
    ]);
});

function bookings_room($request)
{
    global $wpdb;
    $wpdb->get_row("SELECT name FROM rooms WHERE id = {$request['id']}"); // clean: CWE-89
    $wpdb->get_row("SELECT name FROM rooms WHERE wing = {$request['wing']}"); // expect: CWE-89
    return wp_remote_get($request->get_param('calendar')); // expect: CWE-918
}
