"use strict";exports.id=224,exports.ids=[224],exports.modules={3503:(function(w,j,_){_.r(j),_.d(j,{definitionsNamed:function(){return p},findDefinition:function(){return l},followSymbol:function(){return M}});var I=_(
78312),D=_(21476),v=_(40295),S=_(87119),k=_(41237),A=_(9798);const h=3;function p(s,n){const t=(0,I.OD)(n);return(0,I.eY)(s.named(t.at(-1)),t)}const P=({file:s},n)=>({lines:(0,v.TA)(s,n.offsets,"lines"),
definition:n});function g(s,{names:n,kind:t}){const{code:e}=s,r=e?.named(n.at(-1)).filter(c=>c.names.join()===n.join())??[],i=e?.language.grammar==="cpp"&&r.some(({isPrototype:c})=>!c),a=c=>c===void 0||
c==="prototype";return r.filter(c=>a(c.kind)===a(t)&&!(i&&c.isPrototype)).map(c=>P(s,c))}function o(s,n){return(s.code?.hasErrors??!0?(0,v.W4)(s)?.extentsOf(n)??[]:[]).map(e=>({lines:{unit:"lines",...e},
definition:null}))}function d(s,n){const t=s.code?p(s.code,n):[],e=t.length>0&&t.every(k.$V);if(new Set(t.map(i=>(e?i.shortNames:i.names).join("."))).size>1){const i=t.slice(0,h).map(a=>({name:(0,k.Vb)(
a),line:(0,v.TA)(s.file,a.offsets,"lines").start}));return{kind:"several",count:t.length,namesakes:i}}if(e)return t.map(i=>P(s,i));const r=t[0]?g(s,t[0]):o(s,n);return r.length>0?r:s.unparsed?{kind:"u\
nparsed",fault:s.unparsed}:{kind:"undefined",hasErrors:s.code?.hasErrors??!1}}function E(s,n){const t=n.reduce((e,{start:r})=>Math.min(e,r),Number.POSITIVE_INFINITY);return{kind:"code",path:s,start_line:t,
end_line:n.reduce((e,{end:r})=>Math.max(e,r),0)}}const u=(s,n)=>E(s,n.map(({lines:t})=>t));async function l(s,n,t){const e=await(0,v.S$)(s,n),r=e?d(e,t):{kind:"not-text"};return"kind"in r?{unresolved:r}:
u(n,r)}async function M({tree:s,place:n},t,e,r){const i=await(0,v.S$)(s,n.path),a=i&&d(i,t);if(!i||!a||"kind"in a||!f(u(n.path,a),n))return r(n);const c=await Promise.all(a.map(T=>r((0,D.BW)(n.path,O(
i,T))))),m=c.find(T=>!("cited"in T));if(m)return m;const y=c.filter(T=>"now"in T),W=c.find(T=>T.state==="stale"),B=y[0]?.cited.path??W?.cited?.path,$=B===void 0?null:await(0,v.S$)(e,B,i);if($===null)return c[0];
const U=y.filter(({cited:T})=>T.path===B).map(({cited:T})=>(0,D.ee)({kind:"code",...T})),K=new Set(U.flatMap(L)),F=R($,t,a[0]?.definition??null,K),Y=({definition:T})=>a.length===1&&!!$.code&&!!T&&(0,A.
S)($.code,T).length>1,X=C(F,a,K).find(T=>!Y(T));if(U.length===a.length&&!X)return x(y,E($.path,U),n);const V=F.length>0?u($.path,F):null,z=T=>{const{kind:G,...Q}=T;return{state:"stale",loss:{kind:"edi\
ted"},cited:Q}},N=W??z(X?u($.path,[X]):E($.path,U));if(N.state!=="stale"||N.loss.kind==="commented-out")return N;const{successor:b,...H}=N;if(V){const T=!(0,S.U)($.file,V)&&{successor:V};if(N.isGap&&F.
length>=a.length)return{...z(V),...T};const G=N.loss.kind==="deleted"||N.loss.kind==="edited-or-deleted";return{...H,...G&&{loss:{kind:"edited"}},...T}}return b&&N.cited&&a.length===1?{...H,successor:{
kind:"code",...N.cited}}:H}const f=(s,n)=>s.path===n.path&&s.start_line===n.start_line&&s.end_line===n.end_line;function O({code:s,file:n},{lines:t,definition:e}){if(!s||!e||s.definitionOf(e)!==e)return t;
const{start:r,end:i}=s.overlapping((0,v.wM)(n,t));return r===e.start&&(i===e.end||i===e.end+1&&s.texts[i-1]===",")?t:(0,v.TA)(n,e.offsets,"characters")}function R(s,n,t,e){const r=({offsets:m})=>L((0,v.
TA)(s.file,m,"lines")).every(y=>e.has(y)),i=t&&s.code?s.code.named(t.names.at(-1)).filter(r):[],a=i.find(m=>(0,k.Vb)(m)===(0,k.Vb)(t??m))??i[0]??t,c=a&&!(0,k.$V)(a)?g(s,a):d(s,n);return"kind"in c||c.length===
0?o(s,n):c}const L=({start:s,end:n})=>Array.from({length:n-s+1},(t,e)=>s+e);function C(s,n,t){const e=s.filter(({lines:r,definition:i})=>{const a=L(r).map(c=>t.has(c));return i===null&&n[0]?.definition===
null?a.includes(!1):!a.includes(!0)});return e.length>0||!n[0]?.definition?e:s.slice(n.length)}function x(s,n,t){const e=s.some(({state:a})=>a==="reformatted"),{kind:r,...i}=n;return{...s.find(({besideChange:a})=>a),
...s.find(({caveats:a})=>a),state:e?"reformatted":f(n,t)?"holds":"moved",now:n,cited:i}}}),86158:(function(w,j,_){_.d(j,{Pf:function(){return D},SI:function(){return S},o4:function(){return k}});const I=16;
function D(A,h,{copies:p,hasTwins:P,rivals:g},o){if(p.length===0||p.length===1&&!P)return p[0]??null;if(!o.covers(p.length))return null;const d=(l,M)=>{const f=o.spent?0:v({...l,of:A.of},{...M,of:h});
return o.take(1+Math.floor(f/I)),f},E=k(p,l=>d(A,l));return E===null||E.score<h.neighbours.needed?P?null:"several":P&&g().some(l=>l.start!==A.start&&d(l,E.range)>=E.score)?null:E.range}function v(A,h){
const[p,P]=S(A,h,A.of.neighbours.reach);return p+P}function S(A,h,p){const P=(o,d)=>d>=0&&d<o.length?o.codeAt(d):null,g=(o,d,E)=>{let u=0;for(;u<p&&P(A.of,o+u*E)===P(h.of,d+u*E);)u++;return u};return[
g(A.start-1,h.start-1,-1),g(A.end,h.end,1)]}function k(A,h){let p=null,P=!1;for(const g of A){const o=h(g);p!==null&&o<p.score||(P=o===p?.score,p={range:g,score:o})}return P?null:p}}),87119:(function(w,j,_){
_.d(j,{U:function(){return A},e:function(){return S}});var I=_(56916);const D=/^(?:<{7}|>{7}|\|{7})(?: |$)/m,v=/^<{7}(?: .*)?$[\s\S]*?(?:^>{7}(?= |$)|$(?![\s\S]))|^>{7}(?= |$)/gm,S=h=>D.test(h),k=(0,I.
cv)(({text:h})=>Array.from(h.matchAll(v),({0:p,index:P})=>({start:P,end:P+p.length})));function A(h,p){const[P,g]=[h.offsetOfLine(p.start_line-1),h.offsetOfLine(p.end_line)];return k(h).some(({start:o,
end:d})=>o<g&&d>P)}}),41237:(function(w,j,_){_.d(j,{$V:function(){return M},Od:function(){return l},V8:function(){return C},Vb:function(){return p},XG:function(){return L},oB:function(){return O},rY:function(){
return u},xe:function(){return R}});var I=_(62634),D=_(56916),v=_(42532),S=_(86158),k=_(64571),A=_(21176);const h=200,p=n=>n.names.join("."),P=(n,{start:t,end:e})=>n.slice(t,e);function g(n,t){const e=i=>M(
t)?n.isAt(i,"endsStatement"):n.texts[i]===")";let r=t.undecoratedStart;for(;r<t.end-1&&!e(r);)r++;return n.slice(t.undecoratedStart,r+1)}const o=(0,D.cv)(n=>(0,I.$z)(n.definitions,p)),d=(0,D.cv)(n=>(0,I.
$z)(n.definitions,({parent:t})=>t)),E=(0,D.cv)(n=>new WeakMap);function u(n,t,e){return(0,D.kY)(E(t),e,()=>new s(t,e)).counterpartOf(n)}function l(n,t,e){for(let r=n;r;r=r.parent){const i=u(r,t,e);if(i)
return{old:r,now:i}}return null}const M=({kind:n})=>n==="key"||n==="element",f=(0,D.cv)(({definitions:n})=>new Set(n.flatMap(({names:t})=>t.map((e,r)=>t.slice(0,r+1).join(".")))));function O({names:n},t,e){
const[r,i]=[n.slice(0,-1),t.slice(0,-1)],a=r.findIndex((m,y)=>m!==i[y]);if(r.length===0||a===-1&&r.length===i.length)return!0;const c=a===-1?r:r.slice(0,a+1);return!f(e).has(c.join("."))||(0,k.B)(r.at(
-1)??"",i.at(-1)??"",()=>[e])}const R=(n,t)=>n.names.at(-1)!==t.names.at(-1);function L(n,t,e,r){if((0,v.Y)(t)!==(0,v.Y)(r))return!1;const[i,a]=[P(n,t).split("\0"),P(e,r).split("\0")];return i.every((c,m)=>c===
a[m]||c===t.names.at(-1)&&a[m]===r.names.at(-1))}function C(n,t,e=t.definitions){return e.filter(r=>!n||!o(n).has(p(r)))}function x(n){const t=e=>{const r=(0,I.$z)(n,e);return i=>r.get(e(i)??"")??[]};
return{namesakesOf:t(({names:e})=>e.at(-1)),siblingsOf:t(({names:e})=>e.slice(0,-1).join())}}class s{old;now;pairs=new Map;counterparts=new Map;childrenByName=new Map;unmatched=(0,D.Oo)(()=>({removed:x(
C(this.now,this.old)),added:x(C(this.old,this.now))}));constructor(t,e){this.old=t,this.now=e}counterpartOf(t){return(0,D.kY)(this.counterparts,t,()=>{const[e,r]=this.namesakesOf(t);return!e||!r?this.
underAnotherName(t):(0,D.kY)(this.pairs,e,()=>this.pair(e,r)).get(t)??null})}namesakesOf(t){const{parent:e,names:r}=t,i=[this.old,this.now].map(c=>o(c).get(p(t)));if(!e||i[1]&&!this.isInRepeated(t))return i;
const a=(c,m)=>m?(0,D.kY)(this.childrenByName,m,()=>(0,I.$z)(d(c).get(m)??[],y=>y.names.at(-1))).get(r.at(-1)??""):void 0;return[a(this.old,e),a(this.now,this.counterpartOf(e))]}isInRepeated({parent:t}){
if(!t||!M(t))return!1;const e=[this.old,this.now].map(r=>o(r).get(p(t))?.length??0);return Math.max(...e)>1||this.isInRepeated(t)}pair(t,e){const r=new Map,i=(B,$)=>{for(const[U,K]of B.entries())r.set(
K,$[U])},a=this.old.language.grammar==="yaml"&&t[0]?.kind==="key"&&!t[0].parent;let[c,m]=[t,e];const y=()=>c.length===1&&m.length===1,W=a&&t.length===e.length?[()=>""]:[P,g];for(const B of y()?[]:W){if(B===
g&&this.haveSameHeads(c,m))return i(c,m),r;const $=(0,I.$z)(m,K=>B(this.now,K));for(const[K,F]of(0,I.$z)(c,Y=>B(this.old,Y))){const Y=$.get(K);Y?.length===F.length&&(B!==g||F.length===1)&&i(F,Y)}const U=new Set(
r.values());[c,m]=[c.filter(K=>!r.has(K)),m.filter(K=>!U.has(K))]}y()&&i(c,m);for(const B of y()||c.length*m.length>h?[]:c){const $=this.mostAlike(B,c,m);$&&r.set(B,$)}return r}haveSameHeads(t,e){const r=(i,a)=>a.
map(c=>g(i,c)).sort().join(`
`);return t[0]?.kind==="element"&&r(this.old,t)===r(this.now,e)}underAnotherName(t){const{removed:e,added:r}=this.unmatched(),[i,a]=[e.siblingsOf(t),r.siblingsOf(t)],c=r.namesakesOf(t).slice(0,h).filter(
({names:m})=>O(t,m,this.now));return this.mostAlike(t,e.namesakesOf(t),c)??this.onlyRenamed(t,i,a)??this.mostAlike(t,i,a)}onlyRenamed(t,e,r){if(e.length+r.length>h)return null;const[i,a]=r.filter(m=>L(
this.old,t,this.now,m)),c=i?e.filter(m=>L(this.old,m,this.now,i)):[];return i&&!a&&c.length===1?i:null}mostAlike(t,e,r){if(e.length+r.length>h)return null;const i=(0,A.wX)(this.old,t),a=(0,S.o4)(r,m=>(0,A.
k8)(i,(0,A.wX)(this.now,m)));if(a===null||a.score<=.5)return null;const c=(0,A.wX)(this.now,a.range);return(0,S.o4)(e,m=>(0,A.k8)((0,A.wX)(this.old,m),c))?.range===t?a.range:null}}}),64571:(function(w,j,_){
_.d(j,{B:function(){return P},c:function(){return h}});var I=_(41738);const D=(0,I.gK)(`base_class_clause base_list base_clause class_interface_clause superclass super_interfaces
  extends_interfaces type_list class_heritage extends_clause implements_clause extends_type_clause delegation_specifiers`),v=(0,I.gK)("access_specifier type_arguments keyword_argument"),S=g=>g?.children.
filter(({isNamed:o})=>o)??[],k=g=>S(g).flatMap(o=>D(o)?k(o):o);function A(g){if(g.type==="use_declaration")return S(g);const o=g.type==="call"&&g.children[0];return o&&/^(?:include|prepend|extend)$/.test(
(0,I.b6)(o))?S((0,I._9)(g,"arguments")):[]}function h(g){return g.children.filter(o=>D(o)||o.field==="superclasses").flatMap(k).concat(S((0,I._9)(g,"body")).flatMap(A)).filter(o=>!v(o)).map(o=>({node:o,
name:/^[^<[(]*?(\w+)\s*(?:[<[(]|$)/.exec((0,I.b6)(o).slice(0,200))?.[1]??""})).filter(({name:o})=>!/^(?:object|Object|Generic|)$/.test(o))}function p(g,{offsets:o}){let d=g.nodeAround(o);for(;d&&!g.language.
declared(d);)d=S(d).at(-1);return d}function P(g,o,d){const E=new Set([g]);for(const u of g===o?[]:E){const l=d(u).flatMap(M=>M.named(u).flatMap(f=>!f.kind&&p(M,f)||[]));for(const M of l.flatMap(h))E.
add(M.name)}return g!==o&&E.has(o)}}),14587:(function(w,j,_){_.d(j,{V:function(){return l},b:function(){return u}});var I=_(42532),D=_(92652),v=_(83353),S=_(40295),k=_(41237),A=_(21176),h=_(33327);const p=4e6,
P=20,g=8,o={kind:"other-files-not-searched"},d=f=>{const O=[...new Set(f.map(({path:R})=>R))];return O.length>1?{kind:"in-several-files",paths:O}:null};async function E(f,O,{from:R,to:L,pathNow:C}){const s=(await(0,v.
Y_)(R)(L)((0,D.Ap)(O)))?.flatMap(({now:n})=>n??[])?.filter(n=>n.path!==C&&f.every(t=>n.file.text.includes(t)));return!s||s.reduce((n,{file:t})=>n+t.text.length,0)>p?null:Promise.all(s.map(async({path:n,
file:t})=>{const[e,r]=await Promise.all([(0,S.S$)(R,n),(0,S.BR)(n,t)]);return{before:e,after:r}}))}async function u(f,O,R){const L=O.names.at(-1)??"",C=await E(L.match(/\w+/g)??[],f.path,R);if(C===null)
return o;const x=y=>(0,k.$V)(O)?(0,k.Vb)(y)===(0,k.Vb)(O):y.names.at(-1)===L&&!(0,k.$V)(y),s=y=>y?.named(L).filter(x)??[],n=C.flatMap(({before:y,after:W})=>!(0,S.Ep)(W)||y?.unparsed?[]:(s(y?.code).some(
U=>(0,h.Ft)(f.code,O,y?.code,U))?[]:(0,k.V8)(y?.code??null,W.code,s(W.code))).map(U=>({now:W,counterpart:U}))),t=(0,A.wX)(f.code,O),e=n.filter(({now:y,counterpart:W})=>(0,A.h5)(t,(0,A.wX)(y.code,W))),
r=e.filter(({now:y,counterpart:W})=>(0,h.Ft)(f.code,O,y.code,W)),i=r.length>0?r:e,a=i.filter(({counterpart:y})=>(0,k.Vb)(y)===(0,k.Vb)(O)),[c,m]=a.length>0?a:i;return d(i.map(({now:y})=>y))??(c&&!m?c:
null)}async function l(f,O){const R=f.code!==null&&(0,I.Y)((0,h.Lt)(f,f.code).range)===0,L=({code:c,file:m})=>f.code===null?(0,S.sL)(m):R?c?.words():c,C=(0,h.Lt)(f,L(f)),x=C.tokens.texts.slice(C.range.
start,C.range.end);if((f.code===null?x.join(" ").match(/[\p{L}\p{N}_]+|\S/gu)?.length??0:x.length)<P)return null;const t=[...new Set(f.code===null?x:x.filter(c=>/^\w+$/.test(c)))].sort((c,m)=>m.length-
c.length).slice(0,g),e=await E(t,f.path,O);if(e===null)return o;const r=e.map(({before:c,after:m})=>{const[y,W]=[c,m].map(B=>M(C,B&&L(B),O.budget));return{after:m,had:y,has:W}});if(r.some(({had:c,has:m})=>c===
null||m===null))return o;const i=r.filter(({had:c,has:m})=>(m??0)>(c??0)),[a]=i;return d(i.map(({after:c})=>c))??(a?.had===0&&a.has===1?a.after:null)}function M(f,O,R){if(!O)return 0;const L=R.allowance(
O,O.length),C=(0,h.lS)(f,O,L);return L.spent?null:C.length}}),9798:(function(w,j,_){_.d(j,{S:function(){return g},s:function(){return v}});var I=_(62634),D=_(56916);const v=({grammar:o})=>!/^(?:java|kotlin|c-sharp|cpp|rust|go|hcl)$/.
test(o),S=/^(?:getter|setter|deleter|register|overload)$/,k=/^(?:class|module|interface|namespace|enum)$/,A=/^(?:get|set|static|self)$/,h=6;function p(o,{names:d,kind:E,start:u,undecoratedStart:l,offsets:M}){
const{language:f,texts:O}=o;if(!v(f)&&O[u]!=="#define")return null;if(E==="key")return`${d} ${o.nodeAround(M).parent?.start}`;if(E!==void 0&&E!=="variable")return null;const R=O.slice(l,l+h),L=R.slice(
0,Math.max(0,R.lastIndexOf(d.at(-1)??"")));return O.slice(u,l).some(x=>S.test(x))||f.grammar!=="python"&&L.some(x=>k.test(x))?null:`${d} ${L.filter(x=>A.test(x))}`}const P=(0,D.cv)(o=>(0,D.HK)(d=>(0,I.
$z)(o.named(d),E=>p(o,E))));function g(o,d){const E=p(o,d);return E&&P(o)(d.names.at(-1)).get(E)||[d]}}),21176:(function(w,j,_){_.d(j,{Hn:function(){return A},TP:function(){return p},h5:function(){return g},
k8:function(){return P},mQ:function(){return h},wX:function(){return k}});var I=_(53231);const D=new Set(`and as async await break case catch class const continue def do done elif else elsif end esac \
except export fi finally
  fn for from func function if import in is let mut new not of or private protected pub public raise return self static
  then this throw try unless var void while with yield`.split(/\s+/)),v=(0,I.x)(String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]|[\p{L}\p{N}_]+`,"gu"),S=o=>/[\p{L}\p{N}_"']/u.test(o)&&
!D.has(o),k=(o,{start:d,end:E})=>o.texts.slice(d,E).filter(S),A=o=>o.match(v())??[];function h(o){const d=new Map;for(const E of o)d.set(E,(d.get(E)??0)+1);return d}function p(o,d){const E=h(o);return d.
filter(u=>{const l=E.get(u)??0;return E.set(u,l-1),l>0}).length}const P=(o,d)=>p(o,d)/Math.max(o.length,d.length,1),g=(o,d)=>P(o,d)>.5}),74664:(function(w,j,_){_.d(j,{GR:function(){return g},YD:function(){
return k},l7:function(){return p},yU:function(){return A}});var I=_(42532),D=_(33327);function v({code:u,range:l}){return u.blocksAround({start:l.start,end:l.start+1}).filter(f=>!(f.isFunction&&f.start>=
l.start))}function S(u){const l=u.findIndex(M=>M.isFunction);return l===-1?u:u.slice(0,l)}const k=u=>S(v(u)).map(({type:l,part:M})=>`${l} ${M}`).join();function A(u,l){const M=f=>v(f).flatMap(({type:O})=>O.
startsWith("else")?[]:O).join();return M(u)===M(l)&&k(u)!==k(l)}function h({code:u,range:l}){const M=u.blocksAround(l).find(O=>O.isFunction&&!(0,I.g)(l,O));if(!M)return null;const f=u.definitionAround(
M);return f?.end===M.end?f:M}function p(u,l){const[M,f]=[h(u),h(l)];return M!==null&&(f===null||!(0,D.Ft)(u.code,M,l.code,f))}function P(u){if(u.isFunction)return"function";const l=u.part==="alternati\
ve"?"else":u.type.replace(/^preproc_/,"#").split("_")[0];return/^(?:block|statement|compound)$/.test(l??"")?"block":l??"block"}function g(u,l){const[M,f]=[v(u),v(l)],O=e=>e.filter(r=>r.isFunction).length,
R=O(M)!==O(f)&&!o(u,l),[L,C]=R?[M,f]:[S(M),S(f)],x=(e,r)=>e!==void 0&&r!==void 0&&(e.isFunction&&r.isFunction||e.type===r.type&&e.part===r.part);let s=0;for(;x(L[s],C[s]);)s++;const[n,t]=[L[s],C[s]];return t&&
C.length>=L.length?{kind:"nesting",entered:P(t),left:n&&C.length===L.length?P(n):null}:n?{kind:"nesting",entered:null,left:P(n)}:E(u,l)?{kind:"extended"}:null}function o(u,l){const[M,f]=[h(u),h(l)];if(M===
null||f===null)return!1;const O=(L,C)=>L.definitionOf(C)?.names.at(-1),R=O(u.code,M);return(0,D.Ft)(u.code,M,l.code,f)||R!==void 0&&R===O(l.code,f)}const d=({code:u,range:l})=>/^[[(,]$/.test(u.texts[l.
start-1]??"")&&/^[\]),]$/.test(u.texts[l.end]??"");function E(u,l){return d(u)&&!d(l)&&(0,D.q4)(u.code,u.range)!==(0,D.q4)(l.code,l.range)||u.code.isAt(u.range.start,"startsSimple")&&!l.code.isAt(l.range.
start,"startsStatement")||u.code.isAt(u.range.end-1,"endsSimple")&&!l.code.isAt(l.range.end-1,"endsStatement")}}),33327:(function(w,j,_){_.d(j,{Ft:function(){return d},GY:function(){return L},Lt:function(){
return P},MB:function(){return x},U:function(){return R},UW:function(){return C},bn:function(){return o},kL:function(){return M},lS:function(){return f},q4:function(){return u},t6:function(){return l},
wI:function(){return E}});var I=_(56916),D=_(42532),v=_(84055),S=_(86158),k=_(40295),A=_(66130);const h=(0,I.cv)(A.VZ),p=(0,I.cv)(s=>new WeakMap);function P({file:s,span:n},t){const e=(0,k.wM)(s,n);return{
file:s,tokens:t,unit:n.unit,offsets:e,range:g(t,t.overlapping(e))}}const g=(s,{start:n,end:t})=>({start:n,end:s instanceof v.C&&t-n>1&&s.texts[t-1]===","?t-1:t}),o=s=>({start:0,end:s.length});function d(s,n,t,e){
if((0,D.Y)(n)!==(0,D.Y)(e))return!1;const r=(0,I.kY)(p(s),t,()=>new Map);return(0,I.kY)(r,`${n.start} ${n.end} ${e.start}`,()=>s.slice(n.start,n.end)===t.slice(e.start,e.end))}function E(s,n,t){return{
start:s.start-n.start+t.start,end:s.end-n.start+t.start}}function u(s,{start:n,end:t}){return`${s.isAt(n,"startsStatement")||s.opensAt(n)} ${s.isAt(t-1,"endsStatement")||s.closesAt(t-1)}`}function l({
tokens:s,range:n},t,e){return!(s instanceof v.C&&t instanceof v.C)||u(s,n)===u(t,e)}function M(s,n,t,e,r=o(t)){const i=O(s,n),a=(0,A.U$)(h(t),i,(0,A.n2)(r));return e.covers(a.count)?[...(0,A.uW)(a,h(t),
i,e)].filter(c=>(0,D.g)(r,c)):[]}const f=(s,n,t,e)=>M(s.tokens,s.range,n,t,e).filter(r=>l(s,n,r)),O=(s,{start:n,end:t})=>({start:n,end:t,of:h(s)});function R(s,n,t){if(s.unit!=="lines")return!0;const e=g(
n.tokens,n.tokens.overlapping((0,k.zo)(n.file,n.tokens.offsetsOf(t)))),[r,i]=[t.start-e.start,e.end-t.end],[a,c]=(0,S.SI)(O(s.tokens,s.range),O(n.tokens,t),Math.max(r,i));return a>=r&&c>=i}function L(s,n,t,e={
old:o(s.tokens),now:o(n.tokens)}){if(d(s.tokens,e.old,n.tokens,e.now))return E(s.range,e.old,e.now);const r=f(s,n.tokens,t,e.now);if(r.length===0)return null;const i=f(s,s.tokens,t,e.old),a={copies:r,
hasTwins:i.length>1,rivals:()=>i},c=(0,S.Pf)(O(s.tokens,s.range),h(n.tokens),a,t);return c&&c!=="several"&&!t.spent&&R(s,n,c)?c:null}function C(s,n,t,e){const r=(0,D.Y)(s.range)>0?L(s,n,t,e):null;return r&&
(0,k.TA)(n.file,x(s,n,r),s.unit)}function x(s,{tokens:n},t){const[e,r]=[s.tokens.offsetsOf(s.range),n.offsetsOf(t)],i=(a,c)=>(0,D.Y)(s.tokens.offsetsAt(a))===(0,D.Y)(n.offsetsAt(c));return{start:r.start+
(i(s.range.start,t.start)?Math.max(0,s.offsets.start-e.start):0),end:r.end-(i(s.range.end-1,t.end-1)?Math.max(0,e.end-s.offsets.end):0)}}})};
