import '../parts/live-example.js';
