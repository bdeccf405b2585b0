//! Sets and reads an entity's facts and variables, and evaluates Molang with them.

use std::ffi::c_void;
use std::mem::MaybeUninit;

use crate::boundary::{ENGINES, Failure};
use crate::ffi::status::{cue_status, export};
use crate::ffi::types::arguments::{Chars, array, invalid, required};
use crate::ffi::types::enums::cue_value_kind;
use crate::ffi::types::handles::{cue_engine, cue_entity, cue_fact, fact_of};
use crate::ffi::types::visitors::{Copies, cue_text_visitor, visit_texts};
use crate::limits::MAX_MOLANG_SLOTS;
use crate::{EntityId, Fact, Value};

const UNSET: u32 = cue_value_kind::CUE_VALUE_UNSET as u32;
const NUMBER: u32 = cue_value_kind::CUE_VALUE_NUMBER as u32;
const TEXT: u32 = cue_value_kind::CUE_VALUE_TEXT as u32;

/// The value of a fact or a variable, from `cue_number`, `cue_text` or `cue_unset`. Its layout is final.
#[repr(C)]
pub struct cue_value {
    /// A `cue_value_kind`.
    pub kind: u32,
    /// Finite. True is 1 and false is 0.
    pub number: f32,
    /// The empty string is the number 0, as it is in Molang.
    pub text: Chars,
}

impl cue_value {
    fn new(value: &Value<'_>, copies: &mut Copies) -> Self {
        match value {
            Value::Unset => Self { kind: UNSET, number: 0.0, text: Chars::NULL },
            Value::Number(number) => Self { kind: NUMBER, number: *number, text: Chars::NULL },
            Value::Text(text) => Self { kind: TEXT, number: 0.0, text: copies.of(text) },
        }
    }

    #[inline]
    pub(super) fn translate(&self) -> Result<Value<'_>, Failure> {
        match self.kind {
            UNSET => Ok(Value::Unset),
            NUMBER => Ok(self.number.into()),
            TEXT => Ok(self.text.required("text")?.into()),
            other => Err(invalid(format!("{other} is not a kind of value"))),
        }
    }
}

/// Receives a value.
pub type cue_value_visitor = Option<extern "C" fn(user_data: *mut c_void, value: &cue_value)>;

/// Looks up any query as Molang writes it, with or without `q.`: "is_moving", "property('demo:phase')".
///
/// Thread: any. Ownership: none; look it up once and keep it.
#[unsafe(no_mangle)]
pub extern "C" fn cue_fact_named(name: Chars, fact: Option<&mut MaybeUninit<cue_fact>>) -> cue_status {
    export(|| {
        required(fact, "fact")?.write(Fact::named(name.required("name")?)?.0.to_bits());
        Ok(())
    })
}

/// Sets a fact from outside a batch. It keeps its value until it is set again; a pulse lasts one step.
///
/// Thread: any. Ownership: none.
#[unsafe(no_mangle)]
pub extern "C" fn cue_set_fact(
    engine: cue_engine,
    entity: cue_entity,
    fact: cue_fact,
    value: cue_value,
) -> cue_status {
    export(|| Ok(ENGINES.get(engine)?.set_fact(EntityId(entity), fact_of(fact)?, value.translate()?)?))
}

/// Visits the facts that the entity's controller and playbacks read, sorted. A host need sense no others.
///
/// Thread: any. Ownership: lent to `visit`.
#[unsafe(no_mangle)]
pub extern "C" fn cue_list_facts_read(
    engine: cue_engine,
    entity: cue_entity,
    visit: cue_text_visitor,
    user_data: *mut c_void,
) -> cue_status {
    export(|| visit_texts(ENGINES.get(engine)?.facts_read(EntityId(entity))?, visit, user_data))
}

/// What an entity has, and which facts it reads.
#[repr(C)]
pub struct cue_entity_summary {
    /// The facts that its controller and playbacks read, sorted.
    pub facts_read: *const Chars,
    pub facts_read_count: usize,
    /// Whether a controller is attached, even one that has no states to report.
    pub has_controller: bool,
    /// Whether it has a model, which stays when a controller is detached.
    pub has_model: bool,
    /// Whether any variable is set, by the host or by Molang.
    pub has_variables: bool,
    /// The name under which its controller was attached, or null.
    pub controller: Chars,
    /// The name under which it was last given a model, or null.
    pub model: Chars,
}

/// Receives the summary of an entity.
pub type cue_entity_summary_visitor =
    Option<extern "C" fn(user_data: *mut c_void, summary: &cue_entity_summary)>;

/// Visits all that a host needs to decide whether to keep an entity, and what to sense of it.
///
/// Thread: any. Ownership: lent to `visit`.
#[unsafe(no_mangle)]
pub extern "C" fn cue_get_summary(
    engine: cue_engine,
    entity: cue_entity,
    visit: cue_entity_summary_visitor,
    user_data: *mut c_void,
) -> cue_status {
    export(|| {
        let visit = required(visit, "visit")?;
        let summary = ENGINES.get(engine)?.summary(EntityId(entity))?;
        let mut copies = Copies::default();
        let facts_read: Vec<_> = summary.facts_read.iter().map(|name| copies.of(name)).collect();
        let translated = cue_entity_summary {
            facts_read: facts_read.as_ptr(),
            facts_read_count: facts_read.len(),
            has_controller: summary.has_controller,
            has_model: summary.has_model,
            has_variables: summary.has_variables,
            controller: summary.controller.as_ref().map_or(Chars::NULL, |name| copies.of(name)),
            model: summary.model.as_ref().map_or(Chars::NULL, |name| copies.of(name)),
        };
        visit(user_data, &translated);
        Ok(())
    })
}

/// Sets what Molang reads as `v.name`. In a graph, "state" and "state.LAYER" force a state instead.
///
/// Thread: any. Ownership: none.
#[unsafe(no_mangle)]
pub extern "C" fn cue_set_variable(
    engine: cue_engine,
    entity: cue_entity,
    name: Chars,
    value: cue_value,
) -> cue_status {
    export(|| {
        Ok(ENGINES.get(engine)?.set_variable(EntityId(entity), name.required("name")?, value.translate()?)?)
    })
}

/// Visits the value of a variable. A string that neither the host nor the entity's Molang has spelt
/// out, such as a copy of a string fact, reads as `#` and its hash.
///
/// Thread: any. Ownership: lent to `visit`.
#[unsafe(no_mangle)]
pub extern "C" fn cue_get_variable(
    engine: cue_engine,
    entity: cue_entity,
    name: Chars,
    visit: cue_value_visitor,
    user_data: *mut c_void,
) -> cue_status {
    export(|| {
        let visit = required(visit, "visit")?;
        let value = ENGINES.get(engine)?.variable(EntityId(entity), name.required("name")?)?;
        visit(user_data, &cue_value::new(&value, &mut Copies::default()));
        Ok(())
    })
}

/// Restarts the entity's random numbers from `seed`.
///
/// Thread: any. Ownership: none.
#[unsafe(no_mangle)]
pub extern "C" fn cue_set_seed(engine: cue_engine, entity: cue_entity, seed: u64) -> cue_status {
    export(|| Ok(ENGINES.get(engine)?.set_seed(EntityId(entity), seed)?))
}

/// A fact with a value. Its layout is final.
#[repr(C)]
pub struct cue_fact_value {
    pub fact: cue_fact,
    pub value: cue_value,
}

/// Evaluates Molang, such as the condition of a `where` stage, and visits the result. It sees the entity's
/// variables and facts, with `facts` in place of its own. Assignments last for this evaluation only.
///
/// Thread: any. Ownership: lent to `visit`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cue_evaluate(
    engine: cue_engine,
    entity: cue_entity,
    expression: Chars,
    facts: *const cue_fact_value,
    fact_count: usize,
    visit: cue_value_visitor,
    user_data: *mut c_void,
) -> cue_status {
    export(|| {
        let visit = required(visit, "visit")?;
        // SAFETY: the host's array holds `fact_count` elements.
        let facts = unsafe { array(facts, fact_count, MAX_MOLANG_SLOTS, "facts") }?;
        let facts = facts.iter().map(|given| Ok((fact_of(given.fact)?, given.value.translate()?)));
        let facts = facts.collect::<Result<Vec<_>, Failure>>()?;
        let value =
            ENGINES.get(engine)?.evaluate(EntityId(entity), expression.required("expression")?, &facts)?;
        visit(user_data, &cue_value::new(&value, &mut Copies::default()));
        Ok(())
    })
}

/// Visits the facts that a Molang expression reads, sorted.
///
/// Thread: any. Ownership: lent to `visit`.
#[unsafe(no_mangle)]
pub extern "C" fn cue_list_facts_in(
    engine: cue_engine,
    expression: Chars,
    visit: cue_text_visitor,
    user_data: *mut c_void,
) -> cue_status {
    export(|| {
        visit_texts(ENGINES.get(engine)?.facts_in(expression.required("expression")?)?, visit, user_data)
    })
}
