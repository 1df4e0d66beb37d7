mod helping;
mod languages;
mod playing;
mod statistics;
mod storing;
mod window;
