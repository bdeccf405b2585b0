//! A Java Edition server's configuration.

use std::ffi::c_void;

use crate::boundary::{Coded, ENGINES, Failure};
use crate::ffi::status::{cue_status, export};
use crate::ffi::types::arguments::{Chars, required};
use crate::ffi::types::handles::{cue_engine, cue_owner, owner_id};
use crate::ffi::types::visitors::{cue_diagnostic_visitor, cue_text_visitor, visit_diagnostics, visit_texts};

fn lines<'a>(text: &'a Chars, name: &'static str) -> Result<impl Iterator<Item = &'a str>, Failure> {
    Ok(text.optional(name)?.unwrap_or_default().lines().map(str::trim).filter(|line| !line.is_empty()))
}

/// Reads a `config.yml`, and the `bedrock-names.yml` beside it if there is one. Their allow lists and names
/// count from now on. `visit_json` gets the settings under the file's own keys, with defaults filled in, for the
/// host to apply the bindings. A file with errors keeps its last good version, and `visit_json` is then not called.
/// `visit_problem` may be null.
///
/// Thread: any; it reads the disk while others go on stepping. Ownership: lent to the visitors.
#[unsafe(no_mangle)]
pub extern "C" fn cue_load_config(
    engine: cue_engine,
    file: Chars,
    visit_json: cue_text_visitor,
    visit_problem: cue_diagnostic_visitor,
    user_data: *mut c_void,
) -> cue_status {
    export(|| {
        let visit_json = Some(required(visit_json, "visit_json")?);
        let loaded = ENGINES.get(engine)?.load_config(file.required("file")?)?;
        visit_diagnostics(loaded.report.diagnostics(), visit_problem, user_data);
        visit_texts(loaded.json, visit_json, user_data)
    })
}

/// Holds the loaded configuration and an owner's files against each other, as `cueline check` does. `game_ids` has
/// what the server has, one a line, as `entity_type/zombie`, `block/stone`, `item/bow` and `particle_type/flame`.
/// It may be null, and so may `visit`.
///
/// Thread: any. Ownership: lent to `visit`.
#[unsafe(no_mangle)]
pub extern "C" fn cue_check_config(
    engine: cue_engine,
    owner: cue_owner,
    game_ids: Chars,
    visit: cue_diagnostic_visitor,
    user_data: *mut c_void,
) -> cue_status {
    export(|| {
        let report = ENGINES.get(engine)?.check_config(owner_id(owner)?, lines(&game_ids, "game_ids")?)?;
        visit_diagnostics(report.diagnostics(), visit, user_data);
        Ok(())
    })
}

/// Replaces `allowed-commands`, which at first is empty, with `names`, one a line. A refusal says that a command
/// "is not among" `list_name`.
///
/// Thread: any. Ownership: the strings are copied.
#[unsafe(no_mangle)]
pub extern "C" fn cue_allow_commands(engine: cue_engine, names: Chars, list_name: Chars) -> cue_status {
    export(|| {
        ENGINES.get(engine)?.allow_commands(lines(&names, "names")?, list_name.required("list_name")?);
        Ok(())
    })
}

/// Replaces `allowed-actions`, which at first has only `face`, with `entries`, one a line.
///
/// Thread: any. Ownership: the string is copied.
#[unsafe(no_mangle)]
pub extern "C" fn cue_allow_actions(engine: cue_engine, entries: Chars) -> cue_status {
    export(|| {
        ENGINES.get(engine)?.allow_actions(lines(&entries, "entries")?);
        Ok(())
    })
}

/// Gives a file's command, without its `/`, as a Java server is to run it. It fails, with the cause, if the
/// command is not allowed.
///
/// Thread: any. Ownership: lent to `visit`.
#[unsafe(no_mangle)]
pub extern "C" fn cue_permit_command(
    engine: cue_engine,
    command: Chars,
    visit: cue_text_visitor,
    user_data: *mut c_void,
) -> cue_status {
    export(|| {
        visit_texts([ENGINES.get(engine)?.permit_command(command.required("command")?)?], visit, user_data)
    })
}

/// Fails, with the cause, if a file may not use this built-in action. `entity_type` is its `type`, or null.
///
/// Thread: any. Ownership: nothing is kept.
#[unsafe(no_mangle)]
pub extern "C" fn cue_permit_action(engine: cue_engine, name: Chars, entity_type: Chars) -> cue_status {
    export(|| {
        Ok(ENGINES
            .get(engine)?
            .permit_action(name.required("name")?, entity_type.optional("entity_type")?)?)
    })
}

/// Gives what a Java server calls a sound or a particle of a file. `kind` is a `cue_effect_kind`. `visit` is not
/// called if nothing is to be sent.
///
/// Thread: any. Ownership: lent to `visit`.
#[unsafe(no_mangle)]
pub extern "C" fn cue_java_name(
    engine: cue_engine,
    kind: u32,
    name: Chars,
    visit: cue_text_visitor,
    user_data: *mut c_void,
) -> cue_status {
    export(|| {
        let name = ENGINES.get(engine)?.java_name(Coded::from_code(kind)?, name.required("name")?);
        visit_texts(name, visit, user_data)
    })
}
