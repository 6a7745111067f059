mod fair_play;
mod help;
mod marking;
