//! jq filters that always end and touch nothing outside their input.

mod budget;
mod natives;
mod rewrite;
#[cfg(test)]
mod tests;

use std::collections::HashSet;
use std::sync::{LazyLock, OnceLock};

use budget::{Budget, Excess};
use jaq_core::load::lex::{StrPart, Tok, Token};
use jaq_core::load::parse::Def;
use jaq_core::load::{self, Arena, File, Lexer, Loader, Parser};
use jaq_core::{Compiler, Ctx, Vars};
use jaq_json::Val;
use jaq_std::ValT;
use jiff::Timestamp;
use natives::{Budgeted, Run};
use rewrite::Term;
use serde::Deserialize;
use serde_json::Value;

const MOST_OUTPUTS: usize = 1000;
/// Parsing, compiling and running all recurse as deep as a filter is long.
const MOST_TOKENS: usize = 2000;
const MOST_BYTES: usize = 16 << 10;
const STACK_SIZE: usize = 256 << 20;
/// A query may use the first.
const ENDLESS: &[&str] = &["range", "repeat", "recurse", "while", "until", "combinations"];
const OUTSIDE: &[&str] = &[
    "env",
    "$ENV",
    "halt",
    "halt_error",
    "input",
    "inputs",
    "input_filename",
    "debug",
    "debug_empty",
    "stderr",
    "stderr_empty",
    "import",
    "include",
    "localtime",
    "strflocaltime",
];

/// Each definition, with the names that it calls.
static LIBRARY: LazyLock<Vec<(Def, HashSet<&str>)>> = LazyLock::new(|| {
    let own = load::parse(include_str!("library.jq"), |parser| parser.defs()).unwrap_or_default();
    let all = jaq_core::defs().chain(jaq_std::defs()).chain(jaq_json::defs()).chain(own);
    all.map(|mut definition| {
        let names = called(&mut definition.body);
        (definition, names)
    })
    .collect()
});

/// A value as jq takes it. Clones share their content.
pub(crate) type Input = Val;

pub(crate) fn input(value: &Value) -> Input {
    Val::deserialize(value).unwrap_or_default()
}

type Compiled = jaq_core::Filter<Budgeted>;

/// Who wrote a filter, which decides what it may do.
#[derive(Clone, Copy, PartialEq)]
enum Author {
    /// The tests have shown that it ends, so it runs without a budget.
    Builtin,
    Pack,
    User,
}

/// A jq filter, in the dialect of rules: no recursion, loops, environment or files.
pub struct Filter {
    source: String,
    author: Author,
    compiled: OnceLock<Result<Compiled, FilterError>>,
}

/// A filter that does not compile, or that failed on a value.
#[derive(Clone, Debug, thiserror::Error)]
#[error("jq: {message}")]
pub struct FilterError {
    message: String,
    is_past_limit: bool,
}

impl FilterError {
    fn new(message: String) -> Self {
        Self { message, is_past_limit: false }
    }

    /// Whether the filter was stopped for the time or memory that it took.
    pub fn is_past_limit(&self) -> bool {
        self.is_past_limit
    }
}

impl From<Excess> for FilterError {
    fn from(excess: Excess) -> Self {
        Self { message: excess.to_string(), is_past_limit: true }
    }
}

impl Filter {
    /// Compiles `source`.
    pub fn new(source: &str) -> Result<Self, FilterError> {
        Self::checked(source, Author::Pack)
    }

    /// Compiles a filter that the user typed. It may use `range`, and all its outputs are kept.
    pub fn query(source: &str) -> Result<Self, FilterError> {
        Self::checked(source, Author::User)
    }

    fn checked(source: &str, author: Author) -> Result<Self, FilterError> {
        let filter = Self { author, ..Self::deferred(source) };
        filter.with_stack(|| filter.compiled().map(drop))?;
        Ok(filter)
    }

    /// Compiles at first use. Most filters of the built-in rules meet no object.
    pub(crate) fn deferred(source: &str) -> Self {
        Self { source: source.to_owned(), author: Author::Builtin, compiled: OnceLock::new() }
    }

    /// The outputs for `input`; of a rule's filter, the first thousand. `now` is what the filter takes for the present.
    pub fn run(&self, input: &Value, now: Option<Timestamp>) -> Result<Vec<Value>, FilterError> {
        self.run_before(&Val::Null, &self::input(input), now)
    }

    /// The same, with `$update` set.
    pub(crate) fn run_before(
        &self,
        update: &Input,
        input: &Input,
        now: Option<Timestamp>,
    ) -> Result<Vec<Value>, FilterError> {
        self.with_stack(|| self.outputs(update, input, now))
    }

    fn outputs(
        &self,
        update: &Input,
        input: &Input,
        now: Option<Timestamp>,
    ) -> Result<Vec<Value>, FilterError> {
        let (input, update) = (input.clone(), update.clone());
        let (filter, budget) = (self.compiled()?, Budget::new());
        let now = now.map_or(Val::Null, |now| Val::from(now.as_second() as isize));
        let context = Ctx::new(Run { lut: &filter.lut, budget: &budget }, Vars::new([now, update]));
        let output = |output: jaq_json::ValX| match (output, budget.excess.get()) {
            (_, Some(excess)) => Err(excess.into()),
            (Ok(value), _) => Ok(budget.collect(&value).map(|()| json(&value))?),
            (Err(exception), _) => Err(FilterError::new(
                exception.get_err().map_or("the filter stopped".into(), |error| error.to_string()),
            )),
        };
        let most = if self.author == Author::User { usize::MAX } else { MOST_OUTPUTS };
        filter.id.run::<Budgeted>((context, input)).take(most).map(output).collect()
    }

    /// Runs `work` where even the longest filter has stack enough. Short ones need no thread.
    fn with_stack<T: Send>(
        &self,
        work: impl FnOnce() -> Result<T, FilterError> + Send,
    ) -> Result<T, FilterError> {
        if self.author == Author::Builtin || self.source.len() < 100 {
            return work();
        }
        std::thread::scope(|scope| {
            let thread =
                std::thread::Builder::new().stack_size(STACK_SIZE).spawn_scoped(scope, work);
            let thread = thread.map_err(|error| FilterError::new(error.to_string()))?;
            thread.join().unwrap_or_else(|_| Err(FilterError::new("the filter stopped".into())))
        })
    }

    pub(crate) fn mentions(&self, word: &str) -> bool {
        self.source.contains(word)
    }

    /// The names in `.name` that the filter does not make itself, as a key or as a group of a regex.
    pub(crate) fn fields_of_input(&self) -> Vec<&str> {
        let tokens = Lexer::new(self.source.as_str()).lex().unwrap_or_default();
        let mut words = Vec::new();
        flatten(&tokens, &mut words);
        let is_own = |name: &&str| {
            ["key", "value"].contains(name)
                || words.windows(2).any(|pair| pair == [name, ":"])
                || self.source.contains(&format!("<{name}>"))
        };
        // What follows a variable, as in `$update.to`, is a field of that variable.
        let befores = std::iter::once(&"").chain(&words);
        let own = words.iter().zip(befores).filter(|(_, before)| !before.starts_with('$'));
        let names = own.filter_map(|(word, _)| word.strip_prefix('.'));
        names.filter(|name| name.starts_with(char::is_alphabetic) && !is_own(name)).collect()
    }

    fn compiled(&self) -> Result<&Compiled, FilterError> {
        self.compiled
            .get_or_init(|| compile(&self.source, self.author).map_err(FilterError::new))
            .as_ref()
            .map_err(Clone::clone)
    }
}

impl std::fmt::Debug for Filter {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Filter").field(&self.source).finish()
    }
}

fn json(value: &Val) -> Value {
    let text = |value: &Val| {
        value.as_bytes().map_or_else(|| value.to_string(), |s| String::from_utf8_lossy(s).into())
    };
    match value {
        Val::Null => Value::Null,
        Val::Bool(truth) => (*truth).into(),
        Val::Num(_) => {
            let float = value.as_f64().unwrap_or(f64::NAN).clamp(f64::MIN, f64::MAX);
            let integer = value.as_isize().or_else(|| natives::whole(float.into()).as_isize());
            integer.map_or(float.into(), Into::into)
        }
        Val::TStr(_) | Val::BStr(_) => text(value).into(),
        Val::Arr(items) => items.iter().map(json).collect(),
        Val::Obj(fields) => fields.iter().map(|(key, field)| (text(key), json(field))).collect(),
    }
}

fn compile(source: &str, author: Author) -> Result<Compiled, String> {
    let mut body = parse(source, author)?;
    rewrite::each(&mut body, &mut rewrite::like_jq);
    if author != Author::Builtin {
        rewrite::each(&mut body, &mut rewrite::within_budget);
    }
    // Every definition given is compiled, so only those that can be reached are.
    let mut needed = called(&mut body);
    let mut definitions = vec![Def { name: "__main", args: Vec::new(), body }];
    for (definition, names) in LIBRARY.iter().rev() {
        if needed.contains(definition.name) {
            needed.extend(names);
            definitions.push(definition.clone());
        }
    }
    let arena = Arena::default();
    let modules = Loader::new(definitions.into_iter().rev())
        .load(&arena, File { code: "__main", path: () })
        .map_err(|_| syntax(None))?;
    let compiler =
        Compiler::default().with_funs(natives::all()).with_global_vars(["$__now", "$update"]);
    compiler.compile(modules).map_err(|errors| {
        let first = errors.first().and_then(|(_, undefined)| undefined.first());
        first.map_or_else(
            || syntax(None),
            |(name, sort)| format!("unknown {} `{name}`", sort.as_str()),
        )
    })
}

fn parse(source: &str, author: Author) -> Result<Term<'_>, String> {
    if source.len() > MOST_BYTES {
        return Err(format!("the filter has more than {MOST_BYTES} bytes"));
    }
    let tokens = Lexer::new(source)
        .lex()
        .map_err(|errors| syntax(errors.first().map(|(expected, at)| (expected.as_str(), *at))))?;
    if count(&tokens) > MOST_TOKENS {
        return Err(format!("the filter has more than {MOST_TOKENS} words and marks"));
    }
    check(&tokens, &ENDLESS[usize::from(author == Author::User)..], &[], false)?;
    Parser::new(&tokens).parse(Parser::term).map_err(|errors| {
        syntax(errors.first().map(|(expected, at)| (expected.as_str(), at.map_or("", |at| at.0))))
    })
}

fn count(tokens: &[Token<&str>]) -> usize {
    let inside =
        |token: &Token<&str>| match &token.1 {
            Tok::Block(inner) => count(inner),
            Tok::Str(parts) => parts
                .iter()
                .map(|part| {
                    if let StrPart::Term(term) = part {
                        count(std::slice::from_ref(term))
                    } else {
                        1
                    }
                })
                .sum(),
            _ => 0,
        };
    tokens.len() + tokens.iter().map(inside).sum::<usize>()
}

/// Adds the text of every token that holds no others.
fn flatten<'s>(tokens: &[Token<&'s str>], words: &mut Vec<&'s str>) {
    for Token(text, token) in tokens {
        match token {
            Tok::Block(inner) => flatten(inner, words),
            Tok::Str(parts) => parts.iter().for_each(|part| {
                if let StrPart::Term(term) = part {
                    flatten(std::slice::from_ref(term), words);
                }
            }),
            _ => words.push(text),
        }
    }
}

fn called<'s>(term: &mut Term<'s>) -> HashSet<&'s str> {
    let mut names = HashSet::new();
    rewrite::each(term, &mut |term| {
        if let Term::Call(name, _) | Term::Str(Some(name), _) = term {
            names.insert(*name);
        }
    });
    names
}

fn syntax(error: Option<(&str, &str)>) -> String {
    match error {
        Some((expected, "")) => format!("expected {expected} at the end"),
        Some((expected, at)) => {
            format!("expected {expected} at `{}`", at.chars().take(20).collect::<String>())
        }
        None => "invalid syntax".into(),
    }
}

/// Refuses recursion, which could overflow the stack, and the `endless` functions. `enclosing` are the
/// definitions that these tokens are inside.
fn check(
    tokens: &[Token<&str>],
    endless: &[&str],
    enclosing: &[&str],
    in_braces: bool,
) -> Result<(), String> {
    let mut open = enclosing.to_vec();
    for (index, Token(text, token)) in tokens.iter().enumerate() {
        let neighbour =
            |offset: isize| tokens.get(index.wrapping_add_signed(offset)).map(|token| token.0);
        let is_key = in_braces
            && matches!(neighbour(-1), None | Some(","))
            && matches!(neighbour(1), Some(":" | "," | "}"));
        match token {
            Tok::Block(inner) => check(inner, endless, &open, text.starts_with('{'))?,
            Tok::Str(parts) => parts.iter().try_for_each(|part| match part {
                StrPart::Term(term) => check(std::slice::from_ref(term), endless, &open, false),
                _ => Ok(()),
            })?,
            Tok::Sym if *text == ";" && open.len() > enclosing.len() => drop(open.pop()),
            // Defining one anew would switch a limit off.
            Tok::Word if text.starts_with("__") && !is_key => {
                return Err(format!(
                    "`{text}` is not allowed: names that start with `__` are reserved"
                ));
            }
            Tok::Word | Tok::Fmt if neighbour(-1) == Some("def") => open.push(text),
            Tok::Word if is_key => {}
            Tok::Word | Tok::Fmt if open.contains(text) => {
                return Err(format!("`{text}` calls itself; recursion is not allowed"));
            }
            Tok::Word if endless.contains(text) => {
                return Err(format!("`{text}` is not allowed, because it may never end"));
            }
            Tok::Word | Tok::Var if OUTSIDE.contains(text) => {
                return Err(format!("`{text}` is not allowed: a filter sees only its object"));
            }
            _ => {}
        }
    }
    Ok(())
}
