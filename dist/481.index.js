"use strict";exports.id=481,exports.ids=[481],exports.modules={63977:(function(T,B,d){d.d(B,{L:function(){return p},n:function(){return M}});const M=w=>w?.diffLines??(async(v,y)=>p(v.split(`
`),y.split(`
`)));function p(w,v){const y=Math.min(w.length,v.length);let[m,n]=[0,0];for(;m<y&&w[m]===v[m];)m++;for(;m+n<y&&w.at(-1-n)===v.at(-1-n);)n++;const[r,e]=[w.length-m-n,v.length-m-n],f=l=>l===0?m:m+1;return r+
e===0?[]:[{oldStart:f(r),oldCount:r,newStart:f(e),newCount:e}]}}),77946:(function(T,B,d){d.d(B,{C:function(){return v}});var M=d(56916),p=d(42532),w=d(81651);class v{edits;addedLength;reversed=(0,M.Oo)(
()=>new v(this.edits.map(({removed:n,added:r})=>({removed:r,added:n}))));constructor(n){this.edits=n,this.addedLength=n.reduce((r,e)=>r+(0,p.Y)(e.added),0)}static ofLines(n){const r=(e,f)=>f===0?{start:e,
end:e}:{start:e-1,end:e-1+f};return new v(n.map(e=>({removed:r(e.oldStart,e.oldCount),added:r(e.newStart,e.newCount)})))}inOffsets(n,r){const e=(f,l)=>({start:f.offsetOfLine(l.start),end:f.offsetOfLine(
l.end)});return new v(this.edits.map(f=>y({removed:e(n,f.removed),added:e(r,f.added)},n.text,r.text)))}map(n){const r=this.firstEditAfter(n.start),e=this.edits[r];return e!==void 0&&e.removed.start<n.
end?null:n.start+this.shiftBefore(r)}replacement(n){return{start:this.successors(n.start).start,end:this.successors(n.end-1).end}}isShared(n){return!(0,p.g)(n,this.reversed().replacement(this.replacement(
n)))}countTouchingEdits(n){return this.addedLength+this.edits.length*(n-1)}*startsTouchingEdits(n){let r=0;for(const{added:e}of this.edits)for(r=Math.max(r,e.start-n+1);r<e.end;r++)yield r}successors(n){
const r=this.firstEditAfter(n),e=this.edits[r];if(e!==void 0&&e.removed.start<=n&&(0,p.Y)(e.removed)!==(0,p.Y)(e.added))return e.added;const l=n+this.shiftBefore(r);return{start:l,end:l+1}}firstEditAfter(n){
return(0,w.v)(this.edits.length,r=>(this.edits[r]?.removed.end??0)>n)}shiftBefore(n){const r=n>0?this.edits[n-1]:void 0;return r===void 0?0:r.added.end-r.removed.end}}function y({removed:m,added:n},r,e){
const f=Math.min((0,p.Y)(m),(0,p.Y)(n)),l=(C,E)=>(r[C]??`
`)===(e[E]??`
`);let O=0;for(;O<f&&l(m.start+O,n.start+O);)O++;let x=0;for(;O+x<f&&l(m.end-1-x,n.end-1-x);)x++;return{removed:{start:m.start+O,end:m.end-x},added:{start:n.start+O,end:n.end-x}}}}),86158:(function(T,B,d){
d.d(B,{Pf:function(){return p},SI:function(){return v},o4:function(){return y}});const M=16;function p(m,n,{copies:r,hasTwins:e,rivals:f},l){if(r.length===0||r.length===1&&!e)return r[0]??null;if(!l.covers(
r.length))return null;const O=(E,I)=>{const L=l.spent?0:w({...E,of:m.of},{...I,of:n});return l.take(1+Math.floor(L/M)),L},x=y(r,E=>O(m,E));return x===null||x.score<n.neighbours.needed?e?null:"several":
e&&f().some(E=>E.start!==m.start&&O(E,x.range)>=x.score)?null:x.range}function w(m,n){const[r,e]=v(m,n,m.of.neighbours.reach);return r+e}function v(m,n,r){const e=(l,O)=>O>=0&&O<l.length?l.codeAt(O):null,
f=(l,O,x)=>{let C=0;for(;C<r&&e(m.of,l+C*x)===e(n.of,O+C*x);)C++;return C};return[f(m.start-1,n.start-1,-1),f(m.end,n.end,1)]}function y(m,n){let r=null,e=!1;for(const f of m){const l=n(f);r!==null&&l<
r.score||(e=l===r?.score,r={range:f,score:l})}return e?null:r}}),87119:(function(T,B,d){d.d(B,{U:function(){return m},e:function(){return v}});var M=d(56916);const p=/^(?:<{7}|>{7}|\|{7})(?: |$)/m,w=/^<{7}(?: .*)?$[\s\S]*?(?:^>{7}(?= |$)|$(?![\s\S]))|^>{7}(?= |$)/gm,
v=n=>p.test(n),y=(0,M.cv)(({text:n})=>Array.from(n.matchAll(w),({0:r,index:e})=>({start:e,end:e+r.length})));function m(n,r){const[e,f]=[n.offsetOfLine(r.start_line-1),n.offsetOfLine(r.end_line)];return y(
n).some(({start:l,end:O})=>l<f&&O>e)}}),84048:(function(T,B,d){d.r(B),d.d(B,{followText:function(){return nt}});var M=d(56916),p=d(7757),w=d(72336),v=d(21476),y=d(87119),m=d(63977),n=d(42532),r=d(77946),
e=d(5247),f=d(86158),l=d(66130);function O(a,t,s){const{before:o,after:c,forward:u}=t,i={...a,of:o},h=C(i,t,s);if(h.length===0)return 0;const[,g]=(0,l.uW)((0,l.U$)(o,i),o,i,s),A=()=>E(i,o,u.reversed(),
u,s),S=(0,f.Pf)(i,c,{copies:h,hasTwins:g!==void 0,rivals:A},s);return S==="several"?h.length:S??0}const x=new WeakMap;function C(a,{after:t,forward:s},o){const c=(0,M.kY)(x,o.reserve,()=>new Map),u=(0,e.
sc)(a.of.slice(a.start,a.end)),i=c.get(u)??E(a,t,s,s.reversed(),o);return o.spent||c.set(u,i),i}function E(a,t,s,o,c){const u=(0,n.Y)(a),i={count:s.countTouchingEdits(u),starts:s.startsTouchingEdits(u)},
h=(0,l.U$)(t,a,i);return c.covers(h.count)?[...(0,l.uW)(h,t,a,c)].filter(g=>o.map(g)===null):[]}var I=d(26180),L=d(53231);const W=(0,L.x)(String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]|\d+(?:[.,]\d+)+|[\p{L}\p{M}\p{N}_]+|\S`,
"gu"),G=2**22;function U({text:a,offsets:t}){const[s,o,c]=[[],[],[]];for(const{0:u,index:i}of a.slice(t.start,t.end).matchAll(W()))s.push(u),o.push(t.start+i),c.push(t.start+i+u.length);return new I.DQ(
s,o,c)}async function Q(a,t,s){if(Math.max((0,n.Y)(a.offsets),(0,n.Y)(t.offsets))>G)return()=>null;const[o,c]=[U(a),U(t)],u=r.C.ofLines(await s(o.texts.join(`
`),c.texts.join(`
`)));return i=>{const h=o.overlapping(i),g=u.replacement(h);if((0,n.Y)(h)===0||(0,n.Y)(g)<=0)return null;const A=u.reversed().replacement(g),S={start:g.start+Math.max(0,h.start-A.start),end:g.end-Math.
max(0,A.end-h.end)};return(0,n.Y)(S)>0?c.offsetsOf(S):null}}class X{before;after;diff;lines;versionsByUnit=new Map;wordDiffs=new Map;constructor(t,s,o,c){this.before=t,this.after=s,this.diff=c,this.lines=
r.C.ofLines(o)}async follow(t,s){const o=this.versions(t.unit),c=this.rangeOf(t),u=o.forward.map(c);if(u!==null&&u+(0,n.Y)(c)<=o.after.length)return{state:"found",span:this.spanAt({start:u,end:u+(0,n.
Y)(c)},t.unit)};const i=this.before.text.length+this.after.text.length,h=s.allowance(o,i),g=O(c,o,h);if(h.spent)return null;if(typeof g!="number")return{state:"found",span:this.spanAt(g,t.unit)};if(g>
0)return{state:"ambiguous",copies:g};const{start_line:A,end_line:S}=this.before.linesOf(t),D={start:A-1,end:S},Y=this.lines.replacement(D),P=this.spanAt(Y,"lines");if((0,n.Y)(Y)<=0)return{state:"lost",
lines:P,replacement:null};const $=t.unit==="characters"?(await this.wordDiff(D,Y))(c):null,rt=$?{span:this.spanAt($,"characters"),isShared:!1}:{span:P,isShared:this.lines.isShared(D)};return{state:"lo\
st",lines:P,replacement:rt}}wordDiff(t,s){const o=this.lines.reversed().replacement(s),c={start:Math.min(o.start,t.start),end:Math.max(o.end,t.end)},u=(i,{start:h,end:g})=>({text:i.text,offsets:{start:i.
offsetOfLine(h),end:i.offsetOfLine(g)}});return(0,M.kY)(this.wordDiffs,`${c.start} ${c.end} ${s.start} ${s.end}`,()=>Q(u(this.before,c),u(this.after,s),this.diff))}versions(t){return(0,M.kY)(this.versionsByUnit,
t,()=>{const s=c=>t==="lines"?(0,l.sK)(c):(0,l.p0)(c.text),o=t==="lines"?this.lines:this.lines.inOffsets(this.before,this.after);return{before:s(this.before),after:s(this.after),forward:o}})}rangeOf({
unit:t,start:s,end:o}){return t==="lines"?{start:s-1,end:o}:{start:this.before.offsetOfCharacter(s),end:this.before.offsetOfCharacter(o)}}spanAt({start:t,end:s},o){return o==="lines"?{unit:o,start:t+1,
end:s}:{unit:o,start:this.after.characterAtOffset(t),end:this.after.characterAtOffset(s)}}}var K=d(87073);async function Z({from:a,path:t,span:s},o,c,u){let i=t;const h=$=>({state:"not-searched",path:t,
reason:{kind:$}});if(o.kind(i)==="missing"||o.kind(i)==="directory"){const $=await(0,w.c2)(i,a,o,c);if($.state==="gone")return{state:"file-gone"};if($.state==="not-searched")return $;i=$.path}const g={
state:"found",path:i,span:s};if(o.kind(i)==="file"&&await(0,w.Dl)(a,o,t,i))return g;const[A,S]=await Promise.all([(0,p.q)(a,t),(0,p.q)(o,i)]);if("unreadable"in S)return{state:"unreadable",path:i,unreadable:S.
unreadable};if("unreadable"in A)return{state:"unreadable",path:t,unreadable:A.unreadable};const D=A.excerpt(s);if(D===null)return h("no-origin");const Y=(0,K.B5)(A,D)?null:z(S,D,s);if(Y)return{state:"\
found",path:i,span:Y};const P=await(await V(A,S,(0,m.n)(c))).follow(s,u);return P!==null?{...P,path:i}:h("repeats")}function z(a,t,s){if(a.excerpt(s)===t)return s;const[o,c]=t===""?[]:(0,K.T5)(a,t);if(o===
void 0||c!==void 0)return null;const u=a.characterAtOffset(o),i=s.unit==="lines"?a.linesOf({unit:"characters",start:u,end:u}).start_line:u,h={...s,start:i,end:i+s.end-s.start};return a.excerpt(h)===t?
h:null}const J=new WeakMap;function V(a,t,s){const o=(0,M.kY)(J,a,()=>new WeakMap);return(0,M.kY)(o,t,async()=>new X(a,t,await s(a.text,t.text),s))}const R=String.raw`[[\p{L}\p{M}\p{N}_]--[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]]`,
N=String.raw`(?:${R}|(?<=\d)[.,](?=\d)|(?<=${R})[\-'’](?=${R}))`,k=(0,L.x)(`(?<=${R})${N}+`,"vy"),q=(0,L.x)(String.raw`(?=${R})(?<=((?:(?<!${R}|[.\-])[\-−]?\.?(?=\d))?${N}*))`,"vy");function j({text:a},t,s){
const o=(c,u,i)=>{const h=Math.max(0,c-100);return u.lastIndex=c-h,u.exec(a.slice(h,c+100))?.[i]?.length??0};return[o(t,q(),1),o(s,k(),0)]}function _(a,t){const s=({file:g,span:A})=>[g.offsetOfCharacter(
A.start),g.offsetOfCharacter(A.end)],[o,c]=s(t),u=j(a.file,...s(a)),[i=0,h=0]=j(t.file,o,c).map((g,A)=>u[A]?0:g);return i+h===0?null:{unit:"characters",start:t.file.characterAtOffset(o-i),end:t.file.characterAtOffset(
c+h)}}const tt=(0,M.Oo)(()=>Promise.all([d.e(551),d.e(295),d.e(45),d.e(224),d.e(750)]).then(d.bind(d,37270)));async function nt(a,t,s,{parseIntact:o,symbol:c}){const{tree:u,place:i}=a,h=await b(a,t,s),
g=h.state==="found"&&(!o||await(0,w.Dl)(u,t,i.path,h.path));if(!g&&c!==void 0&&i.kind==="code"){const S=async D=>F({tree:u,place:D},await b({tree:u,place:D},t,s),t,s);return(await Promise.all([d.e(295),
d.e(224),d.e(690)]).then(d.bind(d,3503))).followSymbol({tree:u,place:i},c,t,S)}const A=await(g?st(h,i,t):F(a,h,t,s));return i.kind==="text"?et(A,a,t):A}const H=({tree:a,place:t})=>({from:a,path:t.path,
span:(0,v.ee)(t)}),b=(a,t,{history:s,budget:o})=>Z(H(a),t,s,o);async function F(a,t,s,{budget:o}){return t.state==="unreadable"||t.state==="not-searched"?t:(await tt()).followBySyntax(H(a),s,t,o)}async function et(a,{
tree:t,place:s},o){if(!("now"in a))return a;const{now:c,cited:u}=a;if(await(0,w.Dl)(t,o,s.path,c.path))return a;const[i,h]=await Promise.all([(0,p.q)(t,s.path),(0,p.q)(o,c.path)]);if("unreadable"in i||
"unreadable"in h)return a;const g=_({file:i,span:(0,v.ee)(s)},{file:h,span:(0,v.ee)(c)});return g===null?a:{state:"stale",loss:{kind:"grown"},cited:u,...!(0,y.U)(h,u)&&{successor:(0,v.BW)(c.path,g)}}}
async function st({path:a,span:t},s,o){const c=t.unit==="characters"&&await(0,p.q)(o,a),u=c&&"text"in c?c.linesOf(t):{start_line:t.start,end_line:t.end},i=a===s.path&&t.start===(0,v.ee)(s).start;return{
state:i?"holds":"moved",now:i?s:(0,v.BW)(a,t),cited:{path:a,...u}}}}),26180:(function(T,B,d){d.d(B,{DQ:function(){return p},Dx:function(){return v},Z9:function(){return n}});var M=d(81651);class p{texts;starts;ends;constructor(e,f,l){
this.texts=e,this.starts=new Uint32Array(f),this.ends=new Uint32Array(l)}get length(){return this.texts.length}overlapping(e){const f=(0,M.B)(this.ends,e.start+1);return{start:f,end:Math.max(f,(0,M.B)(
this.starts,e.end))}}within(e){const f=(0,M.B)(this.starts,e.start);return{start:f,end:Math.max(f,(0,M.B)(this.ends,e.end+1))}}offsetsOf({start:e,end:f}){return{start:this.starts[e]??0,end:this.ends[f-
1]??0}}offsetsAt(e){return this.offsetsOf({start:e,end:e+1})}slice(e,f){return this.texts.slice(e,f).join("\0")}}function w(r,e,f,l=O=>O){const[O,x,C]=[[],[],[]];for(const{start:E,end:I}of e)for(const{
0:L,index:W}of l(r.slice(E,I)).matchAll(f))O.push(L),x.push(E+W),C.push(E+W+L.length);return new p(O,x,C)}function v(r){return w(r,[{start:0,end:r.length}],/(?<![^\n])[^\n]*\S/g)}const y=/^(?:[ru]?(?:'''|"""|'|")|\/\*+!?|\/\/+!?|#+)|(?:'''|"""|'|"|\*\/)$/gi,
m=/(?<=\n)[ \t]*\*+(?!\S)/g;function n(r,e){const f=l=>" ".repeat(l.length);return w(r,e,/\S+/g,l=>(l.startsWith("/*")?l.replace(m,f):l).replace(y,f))}})};
