//! A process's memory and CPU time, as Linux accounts for them.

use std::fs;
use std::time::Duration;

use rustix::process::Pid;

/// `/proc` counts in hundredths of a second, whatever the kernel's own tick.
const TICK: Duration = Duration::from_millis(10);

/// User and system time of all threads, living or not.
pub fn cpu_time(pid: Pid) -> Duration {
    let stat = read(pid, "stat");
    // The name in brackets may hold spaces, so fields are counted from its end.
    let fields = stat.rsplit_once(')').unwrap().1.split_whitespace();
    TICK * fields.skip(11).take(2).map(|ticks| ticks.parse::<u32>().unwrap()).sum::<u32>()
}

/// How many bytes the process has sent towards a disk.
pub fn bytes_written(pid: Pid) -> u64 {
    let io = read(pid, "io");
    io.lines().find_map(|line| line.strip_prefix("write_bytes: ")).unwrap().parse().unwrap()
}

pub fn resident_mib(pid: Pid) -> f64 {
    status_mib(pid, "VmRSS:")
}

pub fn peak_mib(pid: Pid) -> f64 {
    status_mib(pid, "VmHWM:")
}

fn status_mib(pid: Pid, key: &str) -> f64 {
    let status = read(pid, "status");
    let line = status.lines().find_map(|line| line.strip_prefix(key)).expect("a living process");
    line.trim_end_matches("kB").trim().parse::<f64>().unwrap() / 1024.0
}

fn read(pid: Pid, file: &str) -> String {
    fs::read_to_string(format!("/proc/{}/{file}", pid.as_raw_nonzero())).unwrap()
}
