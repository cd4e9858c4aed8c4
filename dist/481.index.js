"use strict";exports.id=481,exports.ids=[481],exports.modules={63977:(function(T,D,u){u.d(D,{L:function(){return w},n:function(){return p}});const p=y=>y?.diffLines??(async(v,A)=>w(v.split(`
`),A.split(`
`)));function w(y,v){const A=Math.min(y.length,v.length);let[m,n]=[0,0];for(;m<A&&y[m]===v[m];)m++;for(;m+n<A&&y.at(-1-n)===v.at(-1-n);)n++;const[o,s]=[y.length-m-n,v.length-m-n],f=l=>l===0?m:m+1;return o+
s===0?[]:[{oldStart:f(o),oldCount:o,newStart:f(s),newCount:s}]}}),77946:(function(T,D,u){u.d(D,{C:function(){return v}});var p=u(56916),w=u(42532),y=u(81651);class v{edits;addedLength;reversed=(0,p.Oo)(
()=>new v(this.edits.map(({removed:n,added:o})=>({removed:o,added:n}))));constructor(n){this.edits=n,this.addedLength=n.reduce((o,s)=>o+(0,w.Y)(s.added),0)}static ofLines(n){const o=(s,f)=>f===0?{start:s,
end:s}:{start:s-1,end:s-1+f};return new v(n.map(s=>({removed:o(s.oldStart,s.oldCount),added:o(s.newStart,s.newCount)})))}inOffsets(n,o){const s=(f,l)=>({start:f.offsetOfLine(l.start),end:f.offsetOfLine(
l.end)});return new v(this.edits.map(f=>A({removed:s(n,f.removed),added:s(o,f.added)},n.text,o.text)))}map(n){const o=this.firstEditAfter(n.start),s=this.edits[o];return s!==void 0&&s.removed.start<n.
end?null:n.start+this.shiftBefore(o)}replacement(n){return{start:this.successors(n.start).start,end:this.successors(n.end-1).end}}isShared(n){return!(0,w.g)(n,this.reversed().replacement(this.replacement(
n)))}countTouchingEdits(n){return this.addedLength+this.edits.length*(n-1)}*startsTouchingEdits(n){let o=0;for(const{added:s}of this.edits)for(o=Math.max(o,s.start-n+1);o<s.end;o++)yield o}successors(n){
const o=this.firstEditAfter(n),s=this.edits[o];if(s!==void 0&&s.removed.start<=n&&(0,w.Y)(s.removed)!==(0,w.Y)(s.added))return s.added;const l=n+this.shiftBefore(o);return{start:l,end:l+1}}firstEditAfter(n){
return(0,y.v)(this.edits.length,o=>(this.edits[o]?.removed.end??0)>n)}shiftBefore(n){const o=n>0?this.edits[n-1]:void 0;return o===void 0?0:o.added.end-o.removed.end}}function A({removed:m,added:n},o,s){
const f=Math.min((0,w.Y)(m),(0,w.Y)(n)),l=(C,E)=>(o[C]??`
`)===(s[E]??`
`);let O=0;for(;O<f&&l(m.start+O,n.start+O);)O++;let M=0;for(;O+M<f&&l(m.end-1-M,n.end-1-M);)M++;return{removed:{start:m.start+O,end:m.end-M},added:{start:n.start+O,end:n.end-M}}}}),86158:(function(T,D,u){
u.d(D,{Pf:function(){return w},SI:function(){return v},o4:function(){return A}});const p=16;function w(m,n,{copies:o,hasTwins:s,rivals:f},l){if(o.length===0||o.length===1&&!s)return o[0]??null;if(!l.covers(
o.length))return null;const O=(E,I)=>{const L=l.spent?0:y({...E,of:m.of},{...I,of:n});return l.take(1+Math.floor(L/p)),L},M=A(o,E=>O(m,E));return M===null||M.score<n.neighbours.needed?s?null:"several":
s&&f().some(E=>E.start!==m.start&&O(E,M.range)>=M.score)?null:M.range}function y(m,n){const[o,s]=v(m,n,m.of.neighbours.reach);return o+s}function v(m,n,o){const s=(l,O)=>O>=0&&O<l.length?l.codeAt(O):null,
f=(l,O,M)=>{let C=0;for(;C<o&&s(m.of,l+C*M)===s(n.of,O+C*M);)C++;return C};return[f(m.start-1,n.start-1,-1),f(m.end,n.end,1)]}function A(m,n){let o=null,s=!1;for(const f of m){const l=n(f);o!==null&&l<
o.score||(s=l===o?.score,o={range:f,score:l})}return s?null:o}}),87119:(function(T,D,u){u.d(D,{U:function(){return m},e:function(){return v}});var p=u(56916);const w=/^(?:<{7}|>{7}|\|{7})(?: |$)/m,y=/^<{7}(?: .*)?$[\s\S]*?(?:^>{7}(?= |$)|$(?![\s\S]))|^>{7}(?= |$)/gm,
v=n=>w.test(n),A=(0,p.cv)(({text:n})=>Array.from(n.matchAll(y),({0:o,index:s})=>({start:s,end:s+o.length})));function m(n,o){const[s,f]=[n.offsetOfLine(o.start_line-1),n.offsetOfLine(o.end_line)];return A(
n).some(({start:l,end:O})=>l<f&&O>s)}}),84048:(function(T,D,u){u.r(D),u.d(D,{followText:function(){return et}});var p=u(56916),w=u(7757),y=u(72336),v=u(21476),A=u(87119),m=u(63977),n=u(42532),o=u(77946),
s=u(5247),f=u(86158),l=u(66130);function O(a,t,e){const{before:r,after:i,forward:d}=t,c={...a,of:r},h=C(c,t,e);if(h.length===0)return 0;const[,g]=(0,l.uW)((0,l.U$)(r,c),r,c,e),x=()=>E(c,r,d.reversed(),
d,e),S=(0,f.Pf)(c,i,{copies:h,hasTwins:g!==void 0,rivals:x},e);return S==="several"?h.length:S??0}const M=new WeakMap;function C(a,{after:t,forward:e},r){const i=(0,p.kY)(M,r.reserve,()=>new Map),d=(0,s.
sc)(a.of.slice(a.start,a.end)),c=i.get(d)??E(a,t,e,e.reversed(),r);return r.spent||i.set(d,c),c}function E(a,t,e,r,i){const d=(0,n.Y)(a),c=(0,l.U$)(t,a),h={count:e.countTouchingEdits(d),starts:e.startsTouchingEdits(
d)},g=h.count<c.count?h:c;return i.covers(g.count)?[...(0,l.uW)(g,t,a,i)].filter(x=>r.map(x)===null):[]}var I=u(26180),L=u(53231);const W=(0,L.x)(String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]|\d+(?:[.,]\d+)+|[\p{L}\p{M}\p{N}_]+|\S`,
"gu"),G=2**22;function U({text:a,offsets:t}){const[e,r,i]=[[],[],[]];for(const{0:d,index:c}of a.slice(t.start,t.end).matchAll(W()))e.push(d),r.push(t.start+c),i.push(t.start+c+d.length);return new I.DQ(
e,r,i)}async function Q(a,t,e){if(Math.max((0,n.Y)(a.offsets),(0,n.Y)(t.offsets))>G)return()=>null;const[r,i]=[U(a),U(t)],d=o.C.ofLines(await e(r.texts.join(`
`),i.texts.join(`
`)));return c=>{const h=r.overlapping(c),g=d.replacement(h);if((0,n.Y)(h)===0||(0,n.Y)(g)<=0)return null;const x=d.reversed().replacement(g),S={start:g.start+Math.max(0,h.start-x.start),end:g.end-Math.
max(0,x.end-h.end)};return(0,n.Y)(S)>0?i.offsetsOf(S):null}}class J{before;after;diff;lines;versionsByUnit=new Map;wordDiffs=new Map;constructor(t,e,r,i){this.before=t,this.after=e,this.diff=i,this.lines=
o.C.ofLines(r)}async follow(t,e){const r=this.versions(t.unit),i=this.rangeOf(t),d=r.forward.map(i);if(d!==null&&d+(0,n.Y)(i)<=r.after.length)return{state:"found",span:this.spanAt({start:d,end:d+(0,n.
Y)(i)},t.unit)};const c=this.before.text.length+this.after.text.length,h=e.allowance(r,c),g=O(i,r,h);if(h.spent)return null;if(typeof g!="number")return{state:"found",span:this.spanAt(g,t.unit)};if(g>
0)return{state:"ambiguous",copies:g};const{start_line:x,end_line:S}=this.before.linesOf(t),B={start:x-1,end:S},R=this.lines.replacement(B),P=this.spanAt(R,"lines");if((0,n.Y)(R)<=0)return{state:"lost",
lines:P,replacement:null};const Y=t.unit==="characters"?(await this.wordDiff(B,R))(i):null,at=Y?{span:this.spanAt(Y,"characters"),isShared:!1}:{span:P,isShared:this.lines.isShared(B)};return{state:"lo\
st",lines:P,replacement:at}}wordDiff(t,e){const r=this.lines.reversed().replacement(e),i={start:Math.min(r.start,t.start),end:Math.max(r.end,t.end)},d=(c,{start:h,end:g})=>({text:c.text,offsets:{start:c.
offsetOfLine(h),end:c.offsetOfLine(g)}});return(0,p.kY)(this.wordDiffs,`${i.start} ${i.end} ${e.start} ${e.end}`,()=>Q(d(this.before,i),d(this.after,e),this.diff))}versions(t){return(0,p.kY)(this.versionsByUnit,
t,()=>{const e=i=>t==="lines"?(0,l.sK)(i):(0,l.p0)(i.text),r=t==="lines"?this.lines:this.lines.inOffsets(this.before,this.after);return{before:e(this.before),after:e(this.after),forward:r}})}rangeOf({
unit:t,start:e,end:r}){return t==="lines"?{start:e-1,end:r}:{start:this.before.offsetOfCharacter(e),end:this.before.offsetOfCharacter(r)}}spanAt({start:t,end:e},r){return r==="lines"?{unit:r,start:t+1,
end:e}:{unit:r,start:this.after.characterAtOffset(t),end:this.after.characterAtOffset(e)}}}var N=u(87073);async function X({from:a,path:t,span:e},r,i,d){let c=t;const h=Y=>({state:"not-searched",path:t,
reason:{kind:Y}});if(r.kind(c)==="missing"||r.kind(c)==="directory"){const Y=await(0,y.c2)(c,a,r,i);if(Y.state==="gone")return{state:"file-gone"};if(Y.state==="not-searched")return Y;c=Y.path}const g={
state:"found",path:c,span:e};if(r.kind(c)==="file"&&await(0,y.Dl)(a,r,t,c))return g;const[x,S]=await Promise.all([(0,w.q)(a,t),(0,w.q)(r,c)]);if("unreadable"in S)return{state:"unreadable",path:c,unreadable:S.
unreadable};if("unreadable"in x)return{state:"unreadable",path:t,unreadable:x.unreadable};const B=x.excerpt(e);if(B===null)return h("no-origin");const R=(0,N.B5)(x,B)?null:Z(S,B,e);if(R)return{state:"\
found",path:c,span:R};const P=await(await V(x,S,(0,m.n)(i))).follow(e,d);return P!==null?{...P,path:c}:h("repeats")}function Z(a,t,e){if(a.excerpt(e)===t)return e;const[r,i]=t===""?[]:(0,N.T5)(a,t);if(r===
void 0||i!==void 0)return null;const d=a.characterAtOffset(r),c=e.unit==="lines"?a.linesOf({unit:"characters",start:d,end:d}).start_line:d,h={...e,start:c,end:c+e.end-e.start};return a.excerpt(h)===t?
h:null}const z=new WeakMap;function V(a,t,e){const r=(0,p.kY)(z,a,()=>new WeakMap);return(0,p.kY)(r,t,async()=>new J(a,t,await e(a.text,t.text),e))}const $=String.raw`[[\p{L}\p{M}\p{N}_]--[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]]`,
K=String.raw`(?:${$}|(?<=\d)[.,](?=\d)|(?<=${$})[\-'’](?=${$}))`,k=(0,L.x)(`(?<=${$})${K}+`,"vy"),q=(0,L.x)(String.raw`(?=${$})(?<=((?:(?<!${$}|[.\-])[\-−]?\.?(?=\d))?${K}*))`,"vy");function j({text:a},t,e){
const r=(i,d,c)=>{const h=Math.max(0,i-100);return d.lastIndex=i-h,d.exec(a.slice(h,i+100))?.[c]?.length??0};return[r(t,q(),1),r(e,k(),0)]}function _(a,t){const e=({file:g,span:x})=>[g.offsetOfCharacter(
x.start),g.offsetOfCharacter(x.end)],[r,i]=e(t),d=j(a.file,...e(a)),[c=0,h=0]=j(t.file,r,i).map((g,x)=>d[x]?0:g);return c+h===0?null:{unit:"characters",start:t.file.characterAtOffset(r-c),end:t.file.characterAtOffset(
i+h)}}const tt=(0,p.cv)(a=>(0,p.cv)(t=>(0,p.cv)(e=>new Map))),nt=(0,p.Oo)(()=>Promise.all([u.e(551),u.e(295),u.e(224),u.e(750)]).then(u.bind(u,37270)));function et(a,t,e,r){const i=JSON.stringify([(0,v.
hD)(a.place),r.parseIntact,r.symbol]);return(0,p.kY)(tt(e)(a.tree)(t),i,()=>st(a,t,e,r))}async function st(a,t,e,{parseIntact:r,symbol:i}){const{tree:d,place:c}=a,h=await b(a,t,e),g=h.state==="found"&&
(!r||await(0,y.Dl)(d,t,c.path,h.path));if(!g&&i!==void 0&&c.kind==="code"){const S=async B=>F({tree:d,place:B},await b({tree:d,place:B},t,e),t,e);return(await Promise.all([u.e(295),u.e(224),u.e(690)]).
then(u.bind(u,3503))).followSymbol({tree:d,place:c},i,t,S)}const x=await(g?ot(h,c,t):F(a,h,t,e));return c.kind==="text"?rt(x,a,t):x}const H=({tree:a,place:t})=>({from:a,path:t.path,span:(0,v.ee)(t)}),
b=(a,t,{history:e,budget:r})=>X(H(a),t,e,r);async function F(a,t,e,{budget:r}){return t.state==="unreadable"||t.state==="not-searched"?t:(await nt()).followBySyntax(H(a),e,t,r)}async function rt(a,{tree:t,
place:e},r){if(!("now"in a))return a;const{now:i,cited:d}=a;if(await(0,y.Dl)(t,r,e.path,i.path))return a;const[c,h]=await Promise.all([(0,w.q)(t,e.path),(0,w.q)(r,i.path)]);if("unreadable"in c||"unrea\
dable"in h)return a;const g=_({file:c,span:(0,v.ee)(e)},{file:h,span:(0,v.ee)(i)});return g===null?a:{state:"stale",loss:{kind:"grown"},cited:d,...!(0,A.U)(h,d)&&{successor:(0,v.BW)(i.path,g)}}}async function ot({
path:a,span:t},e,r){const i=t.unit==="characters"&&await(0,w.q)(r,a),d=i&&"text"in i?i.linesOf(t):{start_line:t.start,end_line:t.end},c=a===e.path&&t.start===(0,v.ee)(e).start;return{state:c?"holds":"\
moved",now:c?e:(0,v.BW)(a,t),cited:{path:a,...d}}}}),26180:(function(T,D,u){u.d(D,{DQ:function(){return w},Dx:function(){return v},Z9:function(){return n}});var p=u(81651);class w{texts;starts;ends;constructor(s,f,l){
this.texts=s,this.starts=new Uint32Array(f),this.ends=new Uint32Array(l)}get length(){return this.texts.length}overlapping(s){const f=(0,p.B)(this.ends,s.start+1);return{start:f,end:Math.max(f,(0,p.B)(
this.starts,s.end))}}within(s){const f=(0,p.B)(this.starts,s.start);return{start:f,end:Math.max(f,(0,p.B)(this.ends,s.end+1))}}offsetsOf({start:s,end:f}){return{start:this.starts[s]??0,end:this.ends[f-
1]??0}}offsetsAt(s){return this.offsetsOf({start:s,end:s+1})}slice(s,f){return this.texts.slice(s,f).join("\0")}}function y(o,s,f,l=O=>O){const[O,M,C]=[[],[],[]];for(const{start:E,end:I}of s)for(const{
0:L,index:W}of l(o.slice(E,I)).matchAll(f))O.push(L),M.push(E+W),C.push(E+W+L.length);return new w(O,M,C)}function v(o){return y(o,[{start:0,end:o.length}],/(?<![^\n])[^\n]*\S/g)}const A=/^(?:[ru]?(?:'''|"""|'|")|\/\*+!?|\/\/+!?|#+)|(?:'''|"""|'|"|\*\/)$/gi,
m=/(?<=\n)[ \t]*\*+(?!\S)/g;function n(o,s){const f=l=>" ".repeat(l.length);return y(o,s,/\S+/g,l=>(l.startsWith("/*")?l.replace(m,f):l).replace(A,f))}})};
