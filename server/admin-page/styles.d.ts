// The bundler gathers the style sheets that main.ts imports into one file.
declare module '*.css';
