//! A server's configuration.

use serde_json::Value;

use super::bridge::{Call, natives};
use super::wire::{Reader, Reply, Request};
use crate::OwnerId;
use crate::boundary::{ENGINES, Failure};

fn texts<'a>(request: &mut Reader<'a>) -> Result<Vec<&'a str>, Failure> {
    (0..request.int()?).map(|_| request.text()).collect()
}

/// Each value follows the number of its kind, as `Config.java` reads them. Keys without a value are left out.
fn tree<'a>(reply: &'a mut Reply, value: &Value) -> &'a mut Reply {
    match value {
        Value::Null => reply.int(0),
        Value::Bool(flag) => reply.int(1).flag(*flag),
        Value::Number(number) => reply.int(2).double(number.as_f64().unwrap_or_default()),
        Value::String(text) => reply.int(3).text(text),
        Value::Array(items) => reply.int(4).list(items, tree),
        Value::Object(entries) => {
            let entries = entries.iter().filter(|(_, value)| !value.is_null());
            reply.int(5).list(&Vec::from_iter(entries), |reply, (key, value)| tree(reply.text(key), value))
        }
    }
}

natives! {
    fn loadConfig(engine: u64, request: Request) -> Reply {
        let (settings, report) = ENGINES.get(engine)?.load_config_tree(request.reader()?.text()?.as_ref())?;
        Ok(Reply::of(|reply| tree(reply, &settings.unwrap_or_default()).report(&report)))
    }

    fn checkConfig(engine: u64, owner: u32, request: Request) -> Reply {
        let report = ENGINES.get(engine)?.check_config(OwnerId(owner), texts(&mut request.reader()?)?)?;
        Ok(Reply::of(|reply| reply.report(&report)))
    }

    fn allowCommands(engine: u64, request: Request) -> () {
        let mut request = request.reader()?;
        ENGINES.get(engine)?.allow_commands(texts(&mut request)?, request.text()?);
        Ok(())
    }

    fn allowActions(engine: u64, request: Request) -> () {
        ENGINES.get(engine)?.allow_actions(texts(&mut request.reader()?)?);
        Ok(())
    }

    fn permitCommand(engine: u64, request: Request) -> Reply {
        let command = ENGINES.get(engine)?.permit_command(request.reader()?.text()?)?;
        Ok(Reply::of(|reply| reply.text(&command)))
    }

    fn permitAction(engine: u64, request: Request) -> () {
        let mut request = request.reader()?;
        Ok(ENGINES.get(engine)?.permit_action(request.text()?, request.optional_text()?)?)
    }

    fn javaName(engine: u64, request: Request) -> Reply {
        let mut request = request.reader()?;
        let name = ENGINES.get(engine)?.java_name(request.code()?, request.text()?);
        Ok(Reply::of(|reply| reply.optional_text(name.as_deref())))
    }
}
