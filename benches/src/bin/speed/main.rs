//! Times mustsee beside the tools that it replaces, on a given or a generated archive.

mod audit;
mod generate;
mod grow;
mod measure;

use std::error::Error;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;

use clap::Parser;
use measure::Cost;

/// Times mustsee beside the archive's own decoder, such as `gzip -dc`, and `igzip -dc` if that is installed.
#[derive(Parser)]
struct Args {
    /// A .tar.gz, .tar.xz or .tar.zst to measure; without it one is generated
    archive: Option<PathBuf>,
    /// Megabytes of logs to generate
    #[arg(long, default_value_t = 200, conflicts_with = "archive")]
    logs_mb: u64,
    /// Grows the given .tar.gz by this many times 25 nodes and 1,100 pods, copied from its own
    #[arg(long, requires = "archive", conflicts_with = "repeat_logs", value_parser = clap::value_parser!(u8).range(1..))]
    grow: Option<u8>,
    /// Times `batch` on this many copies of the archive, one and two at a time
    #[arg(long, requires = "archive", conflicts_with = "browse")]
    batch: Option<usize>,
    /// Only writes the grown or generated archive to this file
    #[arg(long)]
    write_to: Option<PathBuf>,
    /// Makes each log of the given archive this many times as long
    #[arg(long, requires = "archive")]
    repeat_logs: Option<usize>,
    /// Times `get`, `logs` and `grep` in place of `analyze`
    #[arg(long, requires = "archive")]
    browse: bool,
    /// Times `stats api` on this many megabytes of generated audit logs
    #[arg(long, conflicts_with = "archive")]
    audit_mb: Option<u64>,
    /// The mustsee to time; by default this checkout is built
    #[arg(long)]
    binary: Option<PathBuf>,
    /// Runs of each command; the median is printed
    #[arg(long, default_value_t = 9, value_parser = clap::value_parser!(u8).range(1..))]
    runs: u8,
}

fn main() -> Result<(), Box<dyn Error>> {
    let (args, scratch) = (Args::parse(), tempfile::tempdir()?);
    if let Some(target) = &args.write_to {
        return write(&args, target);
    }
    let binary = args.binary.clone().map_or_else(mustsee_bench::build, Ok)?;
    let archive = archive(&args, scratch.path())?;
    let mustsee = |words: &str, path: Option<&Path>| {
        let mut command = command(&binary, words, path);
        command.env("MUSTSEE_HOME", scratch.path().join("home"));
        command
    };

    let decoders: &[&str] = match archive.extension().and_then(OsStr::to_str) {
        Some("xz") => &["xz"],
        Some("zst") => &["zstd"],
        _ if Command::new("igzip").arg("--version").output().is_ok() => &["gzip", "igzip"],
        _ => &["gzip"],
    };
    let mut rivals: Vec<(&str, Command)> =
        decoders.iter().map(|name| (*name, command(name, "-dc", Some(&archive)))).collect();
    let baselines = rivals.len();
    if args.browse {
        let mut pipeline = Command::new("sh");
        pipeline.args(["-c", "tar -xzOf \"$0\" | grep -a x509"]).arg(&archive);
        rivals.extend([
            ("use", mustsee("use", Some(&archive))),
            ("then get pods -n", mustsee("get pods -n openshift-monitoring", None)),
            ("then logs", mustsee("logs deploy/etcd-operator -n openshift-etcd-operator", None)),
            ("then grep", mustsee("grep x509", None)),
            ("grep, archive", mustsee("grep x509 --from", Some(&archive))),
            ("tar -xzO | grep", pipeline),
        ]);
    } else if let Some(copies) = args.batch {
        let folder = scratch.path().join("batch");
        std::fs::create_dir(&folder)?;
        for copy in 0..copies {
            std::fs::copy(&archive, folder.join(copy.to_string()))?;
        }
        rivals.push(("batch --jobs 1", mustsee("batch --jobs 1", Some(&folder))));
        rivals.push(("batch --jobs 2", mustsee("batch --jobs 2", Some(&folder))));
    } else if args.audit_mb.is_some() {
        rivals.push(("stats api", mustsee("stats api --from", Some(&archive))));
    } else {
        rivals.push(("analyze", mustsee("analyze", Some(&archive))));
    }

    // The commands take turns, so that a busy moment on the machine costs them all alike.
    let mut costs: Vec<Vec<Cost>> = rivals.iter().map(|_| Vec::new()).collect();
    for _ in 0..args.runs {
        for ((_, command), costs) in rivals.iter_mut().zip(&mut costs) {
            costs.push(Cost::of(command)?);
        }
    }
    let medians: Vec<Cost> = costs.iter().map(|costs| Cost::median(costs)).collect();

    println!(
        "{:.1} MB compressed, median of {} runs",
        archive.metadata()?.len() as f64 / 1e6,
        args.runs
    );
    let headings: String =
        decoders.iter().map(|name| format!("{:>9}", format!("÷ {name}"))).collect();
    println!("{:20}{:>9}{:>9}{:>12}{headings}", "", "wall", "CPU", "peak memory");
    for ((name, _), cost) in rivals.iter().zip(&medians) {
        let ratios: String = medians[..baselines]
            .iter()
            .map(|base| format!("{:>9.2}", cost.wall / base.wall))
            .collect();
        println!(
            "{name:20}{:>7.2} s{:>7.2} s{:>8.0} MiB{ratios}",
            cost.wall, cost.cpu, cost.mebibytes
        );
    }
    Ok(())
}

/// The given archive as it is, or else a new one in `scratch`.
fn archive(args: &Args, scratch: &Path) -> Result<PathBuf, Box<dyn Error>> {
    if let (Some(given), None, None) = (&args.archive, args.grow, args.repeat_logs) {
        return Ok(given.clone());
    }
    // A child starts with the peak memory of its parent, so making an archive is left to another process.
    let (made, mut maker) = (scratch.join("input.gz"), Command::new(std::env::current_exe()?));
    let status = maker.args(std::env::args_os().skip(1)).arg("--write-to").arg(&made).status()?;
    if status.success() { Ok(made) } else { Err("the archive could not be made".into()) }
}

fn write(args: &Args, target: &Path) -> Result<(), Box<dyn Error>> {
    match (&args.archive, args.grow, args.audit_mb) {
        (Some(given), Some(factor), _) => grow::grown(given, factor.into(), target)?,
        (Some(given), None, _) => {
            generate::with_longer_logs(given, args.repeat_logs.unwrap_or(1), target)?
        }
        (None, _, Some(megabytes)) => audit::gather(megabytes * 1_000_000, target)?,
        (None, _, None) => generate::gather(args.logs_mb * 1_000_000, target)?,
    }
    Ok(())
}

fn command(program: impl AsRef<OsStr>, words: &str, path: Option<&Path>) -> Command {
    let mut command = Command::new(program);
    command.args(words.split(' ')).args(path);
    command
}
