//! However a gather is packed, the report is the same.

use std::io::Write;
use std::sync::Arc;

use mustsee::ThreadPoolBuilder;
use proptest::prelude::*;

use crate::files::{ANALYZER, Files, analyze, gzip, problems, tar};

pub const CONTAINERS: usize = 7;

pub fn pack(container: usize, files: &Files, tar: Vec<u8>) -> Vec<u8> {
    let (front, back) = tar.split_at(tar.len() / 2);
    let zstd =
        |part| ruzstd::encoding::compress_to_vec(part, ruzstd::encoding::CompressionLevel::Fastest);
    match container {
        0 => tar,
        1 => gzip(&tar),
        2 => [gzip(front), gzip(back)].concat(),
        3 => [zstd(front), zstd(back)].concat(),
        4 => {
            let mut encoder = bzip2::write::BzEncoder::new(Vec::new(), bzip2::Compression::fast());
            encoder.write_all(&tar).unwrap();
            encoder.finish().unwrap()
        }
        5 => {
            let mut encoder = liblzma::write::XzEncoder::new(Vec::new(), 0);
            encoder.write_all(&tar).unwrap();
            encoder.finish().unwrap()
        }
        _ => files.zip(),
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn any_order_container_and_thread_count_give_one_report(keys in any::<[u8; 32]>(), container in 0..CONTAINERS, threads in 1..4usize) {
        let files = Files::example("openstack-ca-missing").and(Files::example("no-workers")).degraded("dns", "a newer copy");
        let mut entries: Vec<_> = keys.iter().zip(&files.0).collect();
        entries.sort();
        let packed = pack(container, &files, tar(entries.into_iter().map(|(_, entry)| entry)));
        let analyzer = ANALYZER.clone().thread_pool(Arc::new(ThreadPoolBuilder::new().num_threads(threads).build().unwrap()));
        prop_assert_eq!(analyzer.analyze_reader("input", packed.as_slice()).unwrap(), files.report());
    }

    #[test]
    fn a_cut_archive_is_never_taken_for_a_whole_one(container in 0..CONTAINERS, share in 0.0..0.9f64) {
        let files = Files::example("healthy");
        let packed = pack(container, &files, files.tar());
        if let Ok(report) = analyze(&packed[..(packed.len() as f64 * share) as usize]) {
            prop_assert!(!report.source.complete);
            prop_assert_eq!(problems(&report), [""; 0]);
        }
    }
}

#[test]
fn a_nested_archive_is_named_in_paths() {
    let inner = gzip(&Files::example("no-workers").tar());
    let report = analyze(
        &Files::default()
            .with("case/inner.tgz", inner)
            .with("case/notes.txt", "see attached")
            .zip(),
    )
    .unwrap();
    assert_eq!(
        report.findings[0].evidence[0].path,
        "case/inner.tgz!/namespaces/openshift-machine-api/machine.openshift.io/machines.yaml"
    );
}

#[test]
fn archives_inside_a_gather_stay_shut() {
    let older = gzip(&Files::example("no-workers").tar());
    let report = Files::example("healthy")
        .with("insights-data/old.tar.gz", older.clone())
        .with("a-plugin/dump.tgz", older)
        .report();
    assert_eq!((report.findings.len(), report.gaps.len()), (0, 0));
}

#[test]
fn a_gather_saved_on_windows_or_macos_reads_like_a_clean_one() {
    let files = Files::example("no-workers");
    let saved = files.map(|path, bytes| {
        (
            format!(".\\{}", path.replace('/', "\\")),
            format!("\u{feff}{}", String::from_utf8_lossy(bytes).replace('\n', "\r\n")).into(),
        )
    });
    let littered = saved
        .with("__MACOSX/cluster-scoped-resources/core/nodes.yaml", "\0\x05")
        .with("cluster-scoped-resources/core/._nodes.yaml", "\0\x05");
    assert_eq!(analyze(&littered.zip()).unwrap(), files.report());
}

#[test]
fn formats_that_cannot_be_read_are_named() {
    let mut encrypted = Files::example("healthy").zip();
    let index = encrypted.windows(4).position(|window| window == b"PK\x01\x02").unwrap();
    (encrypted[6], encrypted[index + 8]) = (1, 1);
    for (bytes, expected) in [
        (&b"Rar!\x1a\x07\x00"[..], "RAR"),
        (b"7z\xbc\xaf\x27\x1c", "7z"),
        (b"<!DOCTYPE html><title>Log in</title>", "HTML page"),
        (&encrypted, "encrypted zip"),
        (b"", "no cluster data"),
        (b"Dear support, it is broken.", "no cluster data"),
    ] {
        let message = analyze(bytes).unwrap_err().to_string();
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn bytes_after_the_end_cost_nothing_and_many_are_a_gap() {
    let files = Files::example("no-workers");
    let whole = files.report();
    for container in 0..CONTAINERS {
        for trailer in [&b"\n"[..], b"Bye, and thanks\r\n", &[0; 100_000]] {
            let padded = [&pack(container, &files, files.tar()), trailer].concat();
            assert_eq!(
                analyze(&padded).unwrap(),
                whole,
                "container {container}, {} bytes",
                trailer.len()
            );
        }
    }
    let report = analyze(&[gzip(&files.tar()), vec![b'x'; 9000]].concat()).unwrap();
    assert!(report.source.complete && report.gaps[0].message.contains("9000 bytes after its end"));
}

#[test]
fn a_download_that_ends_in_zeros_is_cut_short() {
    let files =
        Files::example("no-workers").with("y.bin", noise(200_000)).with("z.bin", noise(50_000));
    let folder = tempfile::tempdir().unwrap();
    for mut bytes in [files.tar(), gzip(&files.tar()), files.zip()] {
        let end = bytes.len() - 100_000;
        bytes[end..].fill(0);
        std::fs::write(folder.path().join("gather"), bytes).unwrap();
        let report = ANALYZER.analyze_path(folder.path().join("gather")).unwrap();
        assert!(
            !report.source.complete && report.gaps.iter().any(|gap| gap.message.contains("zeros")),
            "{:?}",
            report.gaps
        );
    }
}

/// Bytes that do not compress.
fn noise(length: usize) -> Vec<u8> {
    let mut bytes = vec![0; length];
    blake3::Hasher::new().finalize_xof().fill(&mut bytes);
    bytes
}

#[test]
fn a_split_archive_is_read_from_its_parts() {
    let files = Files::example("no-workers");
    let packed = gzip(&files.tar());
    for names in [["a.tgz.aa", "a.tgz.ab", "a.tgz.ac"], ["a.001", "a.002", "a.003"]] {
        let folder = tempfile::tempdir().unwrap();
        for (name, part) in names.iter().zip(packed.chunks(packed.len() / 3 + 1)) {
            std::fs::write(folder.path().join(name), part).unwrap();
        }
        for input in [folder.path().to_owned(), folder.path().join(names[0])] {
            let report = ANALYZER.analyze_path(input).unwrap();
            assert_eq!(
                (report.source.complete, problems(&report)),
                (true, problems(&files.report()))
            );
        }
    }
    assert!(analyze(b"PK\x07\x08PK\x03\x04").unwrap_err().to_string().contains("zip -s 0"));
}

#[test]
fn a_streamed_zip_is_salvaged_in_any_method() {
    use zip::CompressionMethod::{Bzip2, Deflated, Stored};
    let files = Files::example("no-workers").with("zz.bin", noise(50_000));
    for method in [Stored, Deflated, Bzip2] {
        let mut zip = zip::ZipWriter::new_stream(Vec::new());
        for (path, bytes) in &files.0 {
            zip.start_file(
                path.as_str(),
                zip::write::SimpleFileOptions::default().compression_method(method),
            )
            .unwrap();
            zip.write_all(bytes).unwrap();
        }
        let bytes = zip.finish().unwrap().into_inner();
        assert_eq!(analyze(&bytes).unwrap(), files.report());
        let report = analyze(&bytes[..bytes.len() - 20_000]).unwrap();
        assert_eq!(
            (report.source.complete, problems(&report)[0]),
            (false, problems(&files.report())[0])
        );
    }
}

#[test]
fn a_long_zstd_window_is_refused_only_when_it_fills() {
    // A frame with a window of 2 GiB, then blocks that are stored, or repeat one byte 128 KiB times.
    let header = b"\x28\xb5\x2f\xfd\x00\xa8";
    let text = b"apiVersion: v1\nkind: Node\nmetadata:\n  name: a\n";
    let small = [&header[..], &((text.len() as u32) << 3 | 1).to_le_bytes()[..3], text].concat();
    assert_eq!(analyze(&small).unwrap().inventory.nodes.len(), 1);
    let huge = [&header[..], &b"\x02\x00\x10x".repeat(3000)].concat();
    assert!(analyze(&huge).unwrap_err().to_string().contains("zstd -dc --long=31"));
}
