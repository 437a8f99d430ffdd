# What jq has and jaq lacks or does otherwise. `rewrite.rs` turns some syntax into calls of the names with underscores.

def __quotient($a; $b):
  if $b == 0 and ($a | isnumber) then error("\($a) cannot be divided by zero") else $a / $b | __whole end;
def __remainder($a; $b): ($a | trunc | __whole) % ($b | trunc | __whole);
def __slice(f; $from; $to): f | if . == null then . else .[$from:$to] end;

def setpath($path; $x):
  def set($at):
    if $at == ($path | length) then $x
    else $path[$at] as $key
      | (if . != null then . elif $key | isstring then {} else [] end)
      | (if isarray and ($key | isnumber) and $key >= length then . + [__nulls($key + 1 - length)] end)
      | .[$key] |= set($at + 1)
    end;
  ($path | __short) as $_ | set(0);
def delpaths($paths):
  reduce ($paths | unique | reverse[] | __short) as $path (.;
    if $path == [] then null
    elif getpath($path[:-1]) | . == null or (($path[-1] | isobject | not) and (has($path[-1]) | not)) then .
    else getpath($path) |= empty end);
def del(f): delpaths([path(f)]);
def pick(f): . as $in | reduce path(f) as $path (null; setpath($path; $in | getpath($path)));
def __assign(paths; $x): reduce path(paths) as $path (.; setpath($path; $x));
def __update(paths; f):
  reduce path(paths) as $path ([., []];
    . as [$value, $gone] | [first($value | getpath($path) | f)] as $new
    | if $new == [] then [$value, $gone + [$path]] else [($value | setpath($path; $new[0])), $gone] end)
  | . as [$value, $gone] | $value | delpaths($gone);

def __strict_join($separator): join($separator);
def join($separator):
  [.[] | if . == null then "" elif isarray or isobject then error("cannot join \(tojson)") end]
  | __room(length * ($separator | length)) | __strict_join($separator);
def from_entries:
  reduce .[] as $entry ({}; . + ($entry | {
    (first((.key, .k, .name, .Name, .K, .Key | values), null) | tostring):
    (if has("value") then .value elif has("v") then .v else .Value end)}));
def with_entries(f): to_entries | map(f) | from_entries;

def __strict_ltrimstr($x): ltrimstr($x);
def __strict_rtrimstr($x): rtrimstr($x);
def __strict_reverse: reverse;
def __strict_indices($x): indices($x);
def __strict_transpose: transpose;
def __strict_match(re; flags): match(re; flags);
def ltrimstr($x): if isstring and ($x | isstring) then __strict_ltrimstr($x) end;
def rtrimstr($x): if isstring and ($x | isstring) then __strict_rtrimstr($x) end;
def reverse: if . == null then [] elif isstring then explode | __strict_reverse | implode else __strict_reverse end;
def indices($x): if . != null then __strict_indices($x) end;
def index($x): indices($x)[0];
def rindex($x): indices($x)[-1];
def fromjson: __fromjson;
def tonumber: if isnumber then . else __tonumber end;
def transpose: if . != [] then __room(16 * length * (map(length) | max)) | __strict_transpose end;
def match(re; flags): __strict_match(re; flags) | .captures[] |= {name: null} + .;
def match(re): match(re; "");
def leaf_paths: paths(scalars);
def IN(values): . as $x | any(values; . == $x);
def IN(source; values): any(source | IN(values); .);
def INDEX(rows; key): reduce rows as $row ({}; .[$row | key | tostring] = $row);
def INDEX(key): INDEX(.[]; key);

def __cells(text):
  map(if isstring then text elif isarray or isobject then error("\(tojson) is not valid in a row") end);
def @tsv: __cells(reduce (["\\", "\\\\"], ["\t", "\\t"], ["\n", "\\n"], ["\r", "\\r"]) as [$from, $to]
  (.; . / $from | join($to))) | join("\t");
def @csv: __cells("\"\(. / "\"" | join("\"\""))\"") | join(",");

# What rules add.

def now: $__now;
def age: if . == null or $__now == null then null else $__now - fromdate end;
def within($span): age | . == null or . < ($span | __seconds);
def older_than($span): age | . == null or . >= ($span | __seconds);
def containers: .status.initContainerStatuses[]?, .status.containerStatuses[]?;
def condition($type): first((.status.conditions[]? | select(.type == $type)), null);
def quantity: if isstring then __quantity end;
