//! `npm run -s scene -- FILE`: runs a movement scene and prints a JSON line a tick.

use headwater::sim::motion::scene::{MAX_BYTES, Scene};
use std::fs::File;
use std::io::{self, BufWriter, ErrorKind, Read, Write};
use std::path::Path;
use std::process::ExitCode;

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [file] = &arguments[..] else {
        eprintln!("usage: npm run -s scene -- FILE");
        return ExitCode::FAILURE;
    };
    match run(Path::new(file)) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            eprintln!("{}: {error}", file.display());
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn run(path: &Path) -> io::Result<()> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    let scene = Scene::read(&bytes).map_err(io::Error::other)?;
    let mut out = BufWriter::new(io::stdout().lock());
    for moment in scene.play() {
        serde_json::to_writer(&mut out, &moment)?;
        writeln!(out)?;
    }
    out.flush()
}
