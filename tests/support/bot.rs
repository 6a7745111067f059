//! The real binary as a child process, in a scratch folder and with a clean environment.

use std::collections::BTreeMap;
use std::fs;
use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::SystemTime;

use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;

use super::discord::model::{Channel, Place};
use super::discord::{Discord, TOKEN};
use super::{eventually, until};

pub struct Bot {
    discord: Discord,
    program: PathBuf,
    folder: TempDir,
    libraries: Vec<TempDir>,
    settings: BTreeMap<&'static str, String>,
    running: Option<Running>,
    stdout: Transcript,
    stderr: Transcript,
}

struct Running {
    child: Child,
    readers: [JoinHandle<()>; 2],
}

impl Bot {
    /// Not yet started, and set to answer without a thinking pause.
    pub fn new(program: &Path, discord: &Discord) -> Self {
        let settings = [
            ("DISCORD_TOKEN", TOKEN.to_owned()),
            ("DISCORD_API_URL", discord.url()),
            ("NGAME_THINK_MS", "0".to_owned()),
        ];
        Self {
            discord: discord.clone(),
            program: program.to_owned(),
            // Under `target`, because the system's temporary folder is often memory, where a sync is free.
            folder: TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap(),
            libraries: Vec::new(),
            settings: settings.into(),
            running: None,
            stdout: Transcript::default(),
            stderr: Transcript::default(),
        }
    }

    /// Takes effect at the next start.
    pub fn set(&mut self, name: &'static str, value: &str) {
        self.settings.insert(name, value.to_owned());
    }

    pub fn unset(&mut self, name: &str) {
        self.settings.remove(name);
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn database(&self) -> PathBuf {
        self.folder().join("ngame.db")
    }

    /// Compiles a library from C, to stand between the bot and the system from its next start.
    pub fn preload(&mut self, source: &str) {
        let library = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        fs::write(library.path().join("preload.c"), source).unwrap();
        let mut compiler = Command::new("cc");
        compiler.current_dir(&library).args(["-shared", "-fPIC", "-o", "preload.so", "preload.c", "-ldl"]);
        assert!(compiler.status().unwrap().success(), "the library did not compile");
        // Relative to the bot's folder, since the loader would split a path at a space.
        let path = format!("../{}/preload.so ", library.path().file_name().unwrap().display());
        self.settings.entry("LD_PRELOAD").or_default().push_str(&path);
        self.libraries.push(library);
    }

    /// Makes the bot's clock read this many seconds since 1970 now. Takes effect at the next start.
    pub fn set_date(&mut self, seconds: i64) {
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs().cast_signed();
        if self.settings.insert("CALENDAR_SHIFT", (seconds - now).to_string()).is_none() {
            self.preload(include_str!("calendar.c"));
        }
    }

    /// The program with the bot's folder and settings, for a command to run beside it.
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.current_dir(self.folder()).env_clear().envs(&self.settings).stdin(Stdio::null());
        command
    }

    /// Runs `serve`, without waiting to see what comes of it.
    pub fn spawn(&mut self) {
        assert!(self.running.is_none(), "the bot is already running");
        let mut child =
            self.command().arg("serve").stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let (stdout, stderr) = (child.stdout.take().unwrap(), child.stderr.take().unwrap());
        self.running =
            Some(Running { child, readers: [self.stdout.follow(stdout), self.stderr.follow(stderr)] });
    }

    /// Runs `serve`, and waits until people can play.
    #[track_caller]
    pub fn start(&mut self) {
        self.discord.state().gateway.forget_sessions();
        self.spawn();
        until("the bot to connect and register its commands", || {
            assert!(self.exit_status().is_none(), "the bot ended as it started:\n{}", self.log());
            let state = self.discord.state();
            state.gateway.fully_connected() && state.commands.offered(Channel::new(Place::HOME)).count() > 0
        });
    }

    pub fn pid(&self) -> Pid {
        Pid::from_child(&self.running.as_ref().expect("a running bot").child)
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(self.pid(), signal).unwrap();
    }

    /// Waits for the process to end, and for the last of its output.
    #[track_caller]
    pub fn wait(&mut self) -> ExitStatus {
        let status = eventually("the bot to exit", || self.exit_status());
        for reader in self.running.take().expect("a running bot").readers {
            reader.join().unwrap();
        }
        status
    }

    /// SIGKILL: no chance to tidy up.
    pub fn kill(&mut self) {
        self.signal(Signal::KILL);
        self.wait();
    }

    #[track_caller]
    pub fn crash_and_restart(&mut self) {
        self.kill();
        self.start();
    }

    /// SIGTERM, which must end it cleanly.
    #[track_caller]
    pub fn stop(&mut self) {
        self.signal(Signal::TERM);
        assert_eq!(self.wait().code(), Some(0), "{}", self.log());
    }

    /// Standard output of every run so far.
    pub fn output(&self) -> String {
        self.stdout.text()
    }

    /// Standard error of every run so far.
    pub fn log(&self) -> String {
        self.stderr.text()
    }

    fn exit_status(&mut self) -> Option<ExitStatus> {
        self.running.as_mut().expect("a running bot").child.try_wait().unwrap()
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        if let Some(Running { child, .. }) = &mut self.running {
            // It may have ended by itself already.
            child.kill().and_then(|()| child.wait()).ok();
        }
    }
}

/// Output gathered through a pipe, which unlike a file still works when a test fills the disk.
#[derive(Default)]
struct Transcript(Arc<Mutex<String>>);

impl Transcript {
    const MOST_BYTES: usize = 64 << 20;

    fn follow(&self, pipe: impl Read + Send + 'static) -> JoinHandle<()> {
        let text = Arc::clone(&self.0);
        thread::spawn(move || {
            for line in BufReader::new(pipe).split(b'\n').map_while(Result::ok) {
                let mut text = text.lock().unwrap();
                if text.len() < Self::MOST_BYTES {
                    text.extend([&String::from_utf8_lossy(&line), "\n"]);
                }
            }
        })
    }

    fn text(&self) -> String {
        self.0.lock().unwrap().clone()
    }
}
