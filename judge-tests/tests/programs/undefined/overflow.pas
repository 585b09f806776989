{ Adds past the end of a longint. }
var n: longint;
begin
  read(n);
  n := n + 2147483647;  { here: range check error }
  writeln(ord(n = 1))
end.
