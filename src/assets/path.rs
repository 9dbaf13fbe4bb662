//! Paths as configs and Tiled files give them: text, from any system.

use super::embedded;

/// A path that starts with this names a file of the built-in art.
pub(crate) const BUILT_IN: &str = "builtin:";

/// As the last part of a path, this names whichever Tiled project lies in that folder.
pub(crate) const ANY_PROJECT: &str = "*.tiled-project";

/// Whether a file of this name is one that [`ANY_PROJECT`] stands for.
pub(super) fn is_project(name: &str) -> bool {
    name.ends_with(&ANY_PROJECT[1..])
}

/// `path` with forward slashes, and without the `.` and `..` parts that can be resolved.
pub(crate) fn normalise(path: &str) -> String {
    if embedded::parts(path).is_some() {
        return path.to_owned();
    }
    let path = path.replace('\\', "/");
    let (root, rest) = split_root(&path);
    let mut parts: Vec<&str> = Vec::new();
    for part in rest.split('/').filter(|part| !matches!(*part, "" | ".")) {
        match parts.last() {
            Some(&last) if part == ".." && last != ".." => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    format!("{root}{}", parts.join("/"))
}

/// The path of the file that `file` refers to as `reference`.
pub(crate) fn beside(file: &str, reference: &str) -> String {
    let (file, reference) = (normalise(file), normalise(reference));
    if !split_root(&reference).0.is_empty() || embedded::parts(&reference).is_some() {
        return reference;
    }
    normalise(&format!("{}{reference}", folder(&file)))
}

/// Whether `path` leads on from some folder: it is not empty, absolute or a URL.
pub(crate) fn is_relative(path: &str) -> bool {
    let has_scheme = path.split(['/', '\\']).next().is_some_and(|first| first.contains(':'));
    !(path.is_empty() || path.starts_with(['/', '\\']) || has_scheme)
}

/// `path` as a message gives it.
pub(crate) fn shown(path: &str) -> &str {
    if embedded::parts(path).is_some() { "an embedded picture" } else { path }
}

/// The path of `name` in the root folder of the assets that `file` came from.
pub(crate) fn in_root_of(file: &str, name: &str) -> String {
    beside(if file.starts_with(BUILT_IN) { BUILT_IN } else { "" }, name)
}

/// All of a path but its last part.
pub(crate) fn folder(path: &str) -> &str {
    &path[..path.len() - file_name(path).len()]
}

/// The last part of a path.
pub(crate) fn file_name(path: &str) -> &str {
    let path = path.strip_prefix(BUILT_IN).unwrap_or(path);
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

/// The last part of a path, without its extension.
pub(crate) fn file_stem(path: &str) -> &str {
    let name = file_name(path);
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

fn split_root(path: &str) -> (&str, &str) {
    let length = match path.as_bytes() {
        _ if path.starts_with(BUILT_IN) => BUILT_IN.len(),
        [b'/', ..] => 1,
        [drive, b':', b'/', ..] if drive.is_ascii_alphabetic() => 3,
        _ => 0,
    };
    path.split_at(length)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn references_are_resolved_against_the_file_that_holds_them() {
        assert_eq!(beside("town/inn.tmj", r"..\sets\.\a.tsj"), "sets/a.tsj");
        assert_eq!(beside("inn.tmj", "../../a.png"), "../../a.png");
        assert_eq!(beside("builtin:town/inn.tmj", "../a.tsj"), "builtin:a.tsj");
        assert_eq!(beside("town/inn.tmj", r"C:\art\a.png"), "C:/art/a.png");
        assert_eq!(in_root_of("builtin:town/inn.tmj", "interiors/inn"), "builtin:interiors/inn");
    }
}
