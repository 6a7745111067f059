mod games;
mod ready_checks;
