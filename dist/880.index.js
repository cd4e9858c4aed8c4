"use strict";exports.id=880,exports.ids=[880],exports.modules={35730:(function(Q,C,d){d.d(C,{v:function(){return R}});var N=d(62634),I=d(56916),x=d(5247),T=d(54876),B=d(31980),j=d(95781),b=d(81651);const a=(s,n)=>n===
0?s:s-1,f=(s,n)=>Array.from({length:n},(i,o)=>a(s,n)+o);class p{before;after;hunks;unique=(0,I.Oo)(()=>{const[n,i]=[this.before,this.after].map(r=>(0,N.$z)(r.keys(),l=>r[l])),o=new Map;for(const[r,[l,
h]]of n??[]){const[e,O]=i?.get(r)??[];l!==void 0&&e!==void 0&&h===void 0&&O===void 0&&o.set(l,e)}return{moves:o,targets:new Set(o.values())}});replacements=new Map;isEditedInPlace;constructor(n,i,o){this.
before=n,this.after=i,this.hunks=o;const r=o.reduce((l,{oldCount:h,newCount:e})=>l+Math.max(h,e),0);this.isEditedInPlace=n.length===i.length&&n.filter((l,h)=>l!==i[h]).length<=r}static async of(n,i,o){
return new p(n,i,await o(n.join(`
`),i.join(`
`)))}trace(n){const{hunks:i}=this,o=e=>a(e.oldStart,e.oldCount)+e.oldCount,r=(0,b.v)(i.length,e=>o(i[e])>n),[l,h]=[i[r-1],i[r]];return h&&a(h.oldStart,h.oldCount)<=n?this.unique().moves.get(n)??(0,I.kY)(
this.replacements,h,()=>this.withoutMoves(h)):l?n-o(l)+a(l.newStart,l.newCount)+l.newCount:n}withoutMoves({oldStart:n,oldCount:i,newStart:o,newCount:r}){const{moves:l,targets:h}=this.unique();return{removed:f(
n,i).filter(e=>!l.has(e)),added:f(o,r).filter(e=>!h.has(e))}}}function E(s,{removed:n,added:i}){return n.length===i.length?i[(0,b.B)(n,s)]??null:null}var m=d(36221);const A=16,D=3,g=/^(?:id|key|name|uuid)$/i,
K=/^(?:|#|index|idx|rank|row|no\.?|unnamed: 0)$/i,P=/^\s*[-+$€£]?\.?\d/,Y=/^\s*[-+$€£]?\d*[.,]\d/;class F{before;after;splits;constructor(n=[],i=[]){this.before=n,this.after=i}split({steps:n,pointer:i},o){
return this.splits??=new Map,(0,I.kY)(this.splits,i,()=>{const r=new Map;for(const l of["before","after"])for(const h of this[l])(0,I.kY)(r,(0,T.fK)(o[l][h],n),()=>new F)[l].push(h);return r})}}class w{lists;all;fieldsOf=(0,I.
HK)(n=>k(this.lists.before[n]));rewritten=new Map;constructor(n){this.lists=n,this.all=new F([...n.before.keys()],[...n.after.keys()])}find(n,i,o){const{before:r,after:l}=this.lists,h=[];let e=this.all;
for(const M of this.fieldsOf(n)){if(M.pointer===(0,T.xH)("",...i)&&!(M.isLabel&&M.rank<=1))continue;if(this.isRewritten(M)){M.isLabel&&h.push(M.value);continue}if(e=e.split(M,this.lists).get(M.value),
e.after.length===0)return null;if((h.length===0||M.isLabel&&r.length>1)&&e.before.length===1&&e.after.length===1)return e.after[0]}if(o===null||e.after[(0,b.B)(e.after,o)]!==o)return null;if(h.length===
0)return o;const O=[...$(l[o],[])].map(([,M])=>M);return h.every(M=>O.includes(M))?o:null}isRewritten(n){const i=([o,{before:r,after:l}])=>o!==void 0&&r.length>0&&l.length>0;return(0,I.kY)(this.rewritten,
n.pointer,()=>![...this.all.split(n,this.lists)].some(i))}}function k(s){const n=[...$(s,[])],i=Array.isArray(s)?0:n.findIndex(([[o=""]])=>!/^\d+$/.test(o));return n.flatMap(([o,r],l)=>W(o,r,l===i)??[]).
sort((o,r)=>o.rank-r.rank).slice(0,A)}function W(s,n,i){const o=s.at(-1)??"",r=s.length===1&&g.test(o),l=r||typeof n=="string"&&n!==""&&!P.test(n),h=!r&&Y.test(String(n));if(h&&!(i&&typeof n=="string"))
return null;let e=l?2:3;return r?e=0:!l&&K.test(o)?e=4:i&&!h&&(e=1),{steps:s,pointer:(0,T.xH)("",...s),value:n,isLabel:l,rank:e}}function*$(s,n){if(!(0,B.u_)(s))yield[n,s];else if(n.length===0||(0,B.Gv)(
s)&&n.length<D)for(const[i,o]of Object.entries(s))yield*$(o,[...n,i])}const L=1e3,z=new WeakMap;function V(s,n,i,o,r){const l=(0,I.kY)(z,s,()=>new WeakMap);return(0,I.kY)(l,n,()=>(0,m.Ic)(s)&&(0,m.Ic)(
n)?G(s,n,r):v(s,n,r))(i,o)}function G(s,n,i){const o=(0,m.uf)(s,n),r=new Set(s.map(({id:O})=>o.get(O))),l=(O,M)=>JSON.stringify(M?[O.id]:[O.cell_type,(0,m.vz)(O)]),h=(0,I.Oo)(()=>p.of(s.map(O=>l(O,o.has(
O.id))),n.map((O,M)=>l(O,r.has(M))),i)),e=u(s,n,m.vz);return async(O,M)=>{const U=s[O],{id:X}=U,_=o.get(X)??(await h()).trace(O);if(typeof _=="number")return _;const nn=o.size>0&&X!==void 0?null:e(O,_);
return nn===null||J(U,n[nn],M)?null:nn}}function J(s,n,i){if(i[0]!=="outputs"||!(0,j.V)((0,T.fK)(s,i),(0,T.fK)(n,i)))return!1;const[o,r]=[(0,m.vz)(s),(0,m.vz)(n)],[l,h]=[new Set(r.split(`
`)),H(r)];return!o.split(`
`).some(O=>O.trim()!==""&&l.has(O))&&[...H(o)].some(O=>!h.has(O))}const H=s=>new Set(s.match(/[\p{L}\p{N}_]+/gu));function v(s,n,i){const o=e=>(0,x.$N)(typeof e=="string"?e.replace(/\n$/,""):e),r=(0,I.
Oo)(()=>p.of(s.map(o),n.map(o),i)),l=(0,I.Oo)(()=>new w({before:s,after:n})),h=u(s,n,e=>typeof e=="string"?e:"");return async(e,O)=>{const M=s[e],U=await r();if(!(0,B.u_)(M)&&typeof M!="string"&&U.isEditedInPlace)
return e;const X=U.trace(e);if(typeof X=="number")return X;const _=E(e,X);if(!(0,B.u_)(M))return h(e,X)??_;const q=l().find(e,O,_);return q!==null||_===null?q:t(M,n[_],O)?_:null}}function t(s,n,[i,...o]){
if(i===void 0||!(0,B.u_)(s)||!(0,B.u_)(n))return!1;const[r,l]=[(0,T.fK)(s,[i]),(0,T.fK)(n,[i])];return r===void 0||l===void 0?!1:(0,j.V)({...s,[i]:null},{...n,[i]:null})&&(o.length===0||t(r,l,o))}function u(s,n,i){
const o=h=>(0,I.HK)(e=>H(i(h[e]))),[r,l]=[o(s),o(n)];return(h,{removed:e,added:O})=>{if(e.length+O.length>L)return null;const M=c(r(h),O,l);return M!==null&&c(l(M),e,r)===h?M:null}}function c(s,n,i){const o=n.
map(i).map(l=>{const h=[...l].filter(e=>s.has(e)).length;return h&&2*h/(s.size+l.size)}),r=Math.max(...o);return r>=.5&&o.indexOf(r)===o.lastIndexOf(r)?n[o.indexOf(r)]??null:null}const y=2,S=/^"?(?:true|false|null|none|nan?|yes|no|-?\d(?:\.0+)?|\[\]|\{\}|)"?$/i;
async function R(s,n,i,o){const[r,...l]=i;if(r===void 0)return[];const h=await Z(s,n,r,l,o);if(h===null)return null;const e=await R((0,T.fK)(s,[r]),(0,T.fK)(n,h),l,o);return e&&[...h,...e]}async function Z(s,n,i,o,r){
if(Array.isArray(s)&&Array.isArray(n)){const e=await V(s,n,Number(i),o,r);return e===null?null:[String(e)]}if(!(0,B.Gv)(n)||!(0,B.u_)(s))return null;if(Array.isArray(s))return sn(s,n).get("")?.concat(
i)??null;if(Object.hasOwn(n,i))return[i];const l=sn(s,n).get(i)??null;return l?.length===0&&o.length===0&&Object.keys(n).some(e=>(0,T.fK)(s,[i,e])===void 0)?null:l}function*tn(s,n,i=[]){for(const[o,r]of Object.
entries(n)){if(Object.hasOwn(s,o))continue;const l=[...i,o];yield{steps:l,text:(0,x.$N)(r)},(0,B.Gv)(r)&&i.length<y&&(yield*tn({},r,l))}}const en=new WeakMap;function sn(s,n){const i=(0,I.kY)(en,s,()=>new WeakMap);
return(0,I.kY)(i,n,()=>on(Array.isArray(s)?{"":s}:s,n))}function on(s,n){const i=Object.keys(s).filter(e=>!Object.hasOwn(n,e)),o=e=>Object.hasOwn(n,e)&&!Object.hasOwn(s,e),r=i.filter(e=>(0,B.Gv)(s[e])&&
Object.keys(s[e]).every(o)),l=new Map(r.length===1?r.map(e=>[e,[]]):[]),h=(0,N.$z)(tn(s,n),({text:e})=>e);for(const[e,[O,M]]of(0,N.$z)(i,U=>(0,x.$N)(s[U]))){const[U,X]=h.get(e)??[];O===void 0||M!==void 0||
!U||X||(U.steps.at(-1)===O||!S.test(e))&&l.set(O,U.steps)}return l}}),81361:(function(Q,C,d){d.d(C,{Aj:function(){return A},B4:function(){return Y},pG:function(){return F},y5:function(){return P}});var N=d(
56916),I=d(95781),x=d(54876),T=d(31980),B=d(35730),j=d(36221);const b=/^\/cells\/\d+\/(?:source|outputs\/\d+\/text|(?:outputs\/\d+\/data|attachments\/[^/]+)\/[^/]+(?<!json))$/,a=(w,k)=>b.test(k)&&[w].
flat().every(W=>typeof W=="string"),f=w=>b.test(w.replace(/\/\d+$/,""))&&/\/\d+$/.test(w),p=w=>[w].flat().join(""),E=w=>typeof w=="string"?w.split(/(?<=\n|\r(?!\n))/):w,m=w=>String(w).replace(/\n$/,"");
function A(w){return(0,T.Gv)(w)&&Array.isArray(w.cells)&&(0,j.Ic)(w.cells)}function D(w,k,W){if(a(w,k))return W(w,k);if(!(0,T.u_)(w)||!/^(?:$|\/cells\b)/.test(k))return w;const $=Object.entries(w).map(
([L,z])=>[L,D(z,(0,x.xH)(k,L),W)]);return Array.isArray(w)?$.map(([,L])=>L):Object.fromEntries($)}const g=new WeakMap,K=w=>(0,N.kY)(g,w,()=>D(w,"",E));async function P(w,k,W,$){const L=await(0,B.v)(K(
w),K(k),W,$);return L===null||(0,x.fK)(k,L)!==void 0?L:m((0,x.fK)(w,W))===m((0,x.fK)(K(k),L))?L.slice(0,-1):null}function Y(w,k){return f(w.pointer)?typeof w.value!="string"||typeof k.value!="string"?
!1:(f(k.pointer)?[k.value]:E(k.value)).map(m).includes(m(w.value)):(0,I.V)(D(w.value,w.pointer,p),D(k.value,k.pointer,p))}function F(w,k){const W=[];return D(w,"",($,L)=>{const z=[$].flat().map(H=>H.replaceAll(
`\r
`,`
`)),V=z.join("");let[G,J]=[V.indexOf(k),0];for(const[H,v]of z.entries()){if(J+=v.length,G===-1||G>=J)continue;const t=Array.isArray($)?`${L}/${H}`:L;W.push({pointer:G+k.length<=J?t:L,start:t}),G=V.indexOf(
k,J)}return $}),W}}),36221:(function(Q,C,d){d.d(C,{Ic:function(){return x},uf:function(){return B},vz:function(){return T}});var N=d(62634),I=d(31980);function x(j){return j.length>0&&j.every(b=>(0,I.
Gv)(b)&&typeof b.cell_type=="string")}const T=({source:j})=>[j].flat().join("");function B(j,b){const a=new Map(b.flatMap(({id:m},A)=>typeof m=="string"?[[m,A]]:[])),f=m=>m.every(({id:A},D)=>A===String(
D)),p=m=>(0,N.RG)(m,({id:A})=>A==null?void 0:JSON.stringify(A)).length>0;return f(j)&&f(b)||p(j)||p(b)||!j.some(({id:m})=>a.has(m??null))?new Map:a}}),58880:(function(Q,C,d){d.r(C),d.d(C,{artifactKind:function(){
return V},layoutOf:function(){return G},loadTables:function(){return z},openArtifact:function(){return H}});var N=d(56916),I=d(58500),x=d(54876),T=d(6897),B=d(35730),j=d(95781),b=d(31599),a=d(98803),f=d(
31980);class p{text;value;#n;constructor(t,u){this.text=t,this.value=u}static parse(t){const u=(0,a.lk)(t);if("value"in u)return new p(t,u.value);const[c]=u.problems;return{fault:c?.rule==="json/dupli\
cate-key"?"A member appears twice in one object. Keep one.":c?.message??"",position:c?.position??{line:1,column:1}}}spelledAt(t){return this.#n??=(0,b.U)(this.text)??this.value,(0,x.fK)(this.#n,t)}select(t){
const u=(0,x.B_)(t);if(u===null)return{miss:{kind:"bad-pointer",pointer:t}};const c=(0,x.fK)(this.value,u);return c===void 0?this.miss(t,u):(0,j.V)(c,this.spelledAt(u))?{value:c}:{unreadable:{kind:"in\
exact-number"}}}*values(){const t=[["",this.value]];for(const[u,c]of t)if(yield[u,c],!(typeof c!="object"||c===null))for(const[y,S]of Object.entries(c))t.push([(0,x.xH)(u,y),S])}miss(t,u){const c={kind:"\
no-value",pointer:t};let y=this.value;for(const S of u){const R=(0,x.fK)(y,[S]);if(R!==void 0)y=R;else{if((0,f.Gv)(y))return{miss:c,near:{written:S,known:m(y)}};if(Array.isArray(y))return{miss:{...c,listLength:y.
length}};break}}return{miss:c}}}const E=new WeakMap;function m(v){return(0,N.kY)(E,v,()=>Object.keys(v))}var A=d(81361);function D(v){const t=p.parse(v);return t instanceof p?new g(t):{unreadable:{kind:"\
not-json",line:t.position.line,column:t.position.column,detail:t.fault}}}class g{json;batch=null;constructor(t){this.json=t}content(){return this.json.value}select({pointer:t,row:u,column:c}){return u!=
null||c!=null?{miss:{kind:"needs-pointer"}}:this.json.select(t??"")}async linesOf({pointer:t}){this.batch??={places:[],positions:this.locateBatch()};const u=this.batch.places.push({pointer:t??""})-1,c=(await this.
batch.positions)[u]?.line??1;return{start_line:c,end_line:c}}*values(){for(const[t,u]of this.json.values())yield[{pointer:t},u]}async follow({pointer:t},u,c){if(!t)return{};const[y,S]=[this.content(),
u.content()],Z=await((0,A.Aj)(y)&&(0,A.Aj)(S)?A.y5:B.v)(y,S,(0,x.B_)(t)??[],c);return Z&&{pointer:(0,x.xH)("",...Z)}}async locateBatch(){await(0,I.setImmediate)();const t=this.batch?.places??[];return this.
batch=null,(0,T.x5)(this.json,t)}}var K=d(74605);const P=/(?<=[}\]])\r+(?=[{[])/,Y=/(?<=[{,]\s{0,99})"([^"\\]*)"\s*:\s*(?:"([^"\\]*)"|([\w.+-]+)(?=\s*[,}]))/g;function F(v){const t=[];for(const[u,c]of v.
split(`
`).entries())if(c.trim()!=="")for(const y of c.includes("\r")?c.split(P):[c])t.push(w(y,u+1));return new k(t)}function w(v,t){const u=p.parse(v);if(u instanceof p)return{text:v,json:u,start_line:t,end_line:t};
const c={kind:"not-json-lines",line:t,column:u.position.column,detail:u.fault};return{text:v,json:null,fault:c,start_line:t,end_line:t}}class k extends K.S{members=(0,N.Oo)(()=>$(this.rows));*values(){
for(const[t,{json:u}]of this.rows.entries())for(const[c,y]of u?.values()??[])yield[{row:t+1,pointer:c},y]}selectIn(t,{column:u,pointer:c}){if(u!=null)return{miss:{kind:"column-in-json-lines",column:u}};
const{json:y}=this.rows[t],S=y.select(c??"");return!("miss"in S)||S.miss.kind!=="no-value"?S:{...S,miss:{...S.miss,row:t+1}}}contentOf({json:t,text:u}){return t?t.value:u}checkColumn(t){const{names:u,
positions:c,broken:y}=this.members();if(c.has(t))return null;const S=y.map(R=>this.rows[R]).find(R=>R?.text.includes(t))?.fault;return S!==void 0?{unreadable:S}:{miss:{kind:"no-member",column:t},near:{
written:t,known:u}}}positionsWith(t){const{positions:u,broken:c}=this.members();return[...u.get(t)??[],...c]}textsAt({json:t,text:u},c){if(t===null)return W(u,c);const y=(0,f.Gv)(t.value)?(0,x.fK)(t.value,
[c]):void 0;return y===void 0||typeof y=="object"?[]:[String(typeof y=="number"?t.spelledAt([c]):y)]}}function W(v,t){if(!v.includes("{"))return[];const u=[...v.matchAll(Y)].filter(([,c])=>c===t);return u.
length===0?null:[...new Set(u.flatMap(([,,c,y=""])=>c??[y,String(Number(y))]))]}function $(v){const t=new Map,u=[];for(const[c,{json:y}]of v.entries())if(y===null)u.push(c);else if((0,f.Gv)(y.value))for(const S in y.
value)(0,N.kY)(t,S,()=>[]).push(c);return{names:[...t.keys()],positions:t,broken:u}}const L=128,z=()=>Promise.all([d.e(175),d.e(796)]).then(d.bind(d,29433));function V(v,t){return/\.json$/i.test(v)?"j\
son":/\.(?:jsonl|ndjson)$/i.test(v)?"json-lines":/\.[ct]sv$/i.test(v)?"table":t.row==null?"json":t.pointer==null?"table":"json-lines"}function G(v,{delimiter:t,header_row:u}){return{delimiter:t??(/\.tsv$/i.
test(v)?"	":","),header_row:u??1}}const J=new WeakMap;async function H(v,t,u){const c=(0,N.kY)(J,v,()=>new Map),y=V(t,u);if(y!=="table")return(0,N.kY)(c,y,async()=>(y==="json"?D:F)(v.text));const S=G(
t,u),R=`${S.header_row} ${S.delimiter}`;return c.size>=L&&!c.has(R)?{unreadable:{kind:"too-many-layouts",limit:L}}:(0,N.kY)(c,R,async()=>(await z()).readTable(v.text,S))}}),74605:(function(Q,C,d){d.d(
C,{S:function(){return j}});var N=d(56916),I=d(54876),x=d(35730),T=d(52345);const B=/\P{ASCII}/u;class j{rows;indexes=new Map;contents;constructor(a){this.rows=a}positionsWith(a){return this.rows.keys()}content(){
return this.contents??=this.rows.map(a=>this.contentOf(a)),this.contents}select(a){const f=this.positionOf(a.row);return typeof f=="number"?this.selectIn(f,a):f}async linesOf(a){const f=this.positionOf(
a.row),p=typeof f=="number"?this.rows[f]:void 0;return p?{start_line:p.start_line,end_line:p.end_line}:null}async follow({row:a,column:f,pointer:p},E,m){const A=this.positionOf(a);if(typeof A!="number"||
!(E instanceof j))return null;const D=f==null?(0,I.B_)(p??"")??[]:[f],g=typeof a=="number"?await this.followNumbered(A,D,E,m):await this.followMatched(A,a,D,E,m);return g===null||g.steps.length===0?g&&
{row:g.row}:f==null?{row:g.row,pointer:(0,I.xH)("",...g.steps)}:{row:g.row,column:g.steps[0]}}async followNumbered(a,f,p,E){const[m,...A]=await(0,x.v)(this.content(),p.content(),[String(a),...f],E)??[];
return m===void 0?null:{row:Number(m)+1,steps:A}}async followMatched(a,f,p,E,m){const A=[];for(const{column:Y,equals:F}of(0,T.th)(f)){const w=E.indexOn(Y).fault===null,[k]=w?[Y]:(await this.followNumbered(
a,[Y],E,m))?.steps??[];if(k===void 0)return null;A.push({column:k,equals:F})}const D=E.positionOf(A);if(typeof D!="number")return null;const[g,K]=[this.contentOf(this.rows[a]),E.contentOf(E.rows[D])],
P=await(0,x.v)(g,K,p,m);return P&&{row:Array.isArray(f)?A:A[0],steps:P}}positionOf(a){if(a==null)return{miss:{kind:"needs-row"}};if(typeof a!="number")return this.positionWhere((0,T.th)(a));const f=this.
rows.at(-1),p=this.rows[a-1]??(f?.isRest&&f);return p?p.fault===void 0?a-1:{unreadable:p.fault}:{miss:{kind:"no-row",row:a,rows:this.rows.length}}}positionWhere(a){const f=a.map(({column:g,equals:K})=>({
column:g,text:String(K),...this.indexOn(g)})),p=f.find(({fault:g})=>g)?.fault;if(p)return p;if(f.find(({text:g,hasRawBytes:K})=>K&&B.test(g)))return{unreadable:{kind:"raw-match",matches:a}};const m=f.
map(({text:g,byText:K,unknown:P})=>[K.get(g)??[],P]).reduce((g,K)=>g[0].length<=K[0].length?g:K),A=g=>f.every(({column:K,text:P})=>this.textsAt(g,K)?.includes(P)??!0);let D;for(const g of m)for(const K of g){
const P=this.rows[K];if(A(P)){if(P.fault!==void 0)return{unreadable:P.fault};if(D!==void 0)return{miss:{kind:"several-matches",matches:a}};D=K}}return D??{miss:{kind:"no-match",matches:a}}}indexOn(a){
return(0,N.kY)(this.indexes,a,()=>{const f={byText:new Map,unknown:[],hasRawBytes:!1,fault:this.checkColumn(a)};for(const p of f.fault?[]:this.positionsWith(a)){const E=this.textsAt(this.rows[p],a);E===
null&&f.unknown.push(p);for(const m of E??[]){const A=f.byText.get(m);A?A.push(p):f.byText.set(m,[p]),f.hasRawBytes||=!m.isWellFormed()}}return f})}}}),31599:(function(Q,C,d){d.d(C,{U:function(){return x},
s:function(){return B}});var N=d(99832);const I=/\d[\d.]{15}|\d[eE][+-]?\d+(?:[\s,\]}]|$)/;function x(j){if(!I.test(j))return null;const b=[];let a=0;return(0,N.S)(j,{number(f,p){!I.test(f)||T(f)||(b.
push(j.slice(a,p),`"${f}"`),a=p+f.length)}}),b.length===0?null:JSON.parse(b.join("")+j.slice(a))}function T(j){const b=Number(j);return Number.isFinite(b)&&B(j)===B(String(b))}function B(j){const[,b,a="",
f="",p="0"]=/^(-?)(\d+)(?:\.(\d+))?(?:e(.+))?$/i.exec(j)??[],E=(a+f).replace(/^0+/,"");let m=E.length;for(;E[m-1]==="0";)m--;return m===0?"0":`${b}${E.slice(0,m)}e${BigInt(p)+BigInt(E.length-m-f.length)}`}})};
