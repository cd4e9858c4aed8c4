"use strict";exports.id=295,exports.ids=[295],exports.modules={40295:(function(xt,rt,M){M.d(rt,{Ep:function(){return se},sL:function(){return Tt},ST:function(){return Ut},wM:function(){return $t},W4:function(){return jt},
BR:function(){return Rt},S$:function(){return re},TA:function(){return Ft},jX:function(){return oe},k8:function(){return Wt},zo:function(){return zt}});var D=M(56916),W=M(42532),o=M(81651),e=M(84055),
et=M(78312),Y=M(41738);const Q=new Set(["module","exports","this"]),H=new Set(["__init__","__post_init__","constructor","initialize","__construct"]),x=300;function w(a,{qualifiers:n,isInFunction:i,isInList:r}){
const{kind:c}=a,u=c==="constructed";if(u&&!H.has(n.at(-1)?.names.at(-1)??"")||i&&!u&&c!==void 0&&c!=="scope")return null;const p=a.names??$(a);if(p.length===0)return null;const A=u?n.slice(0,-1):n,_=c===
"key"||c==="element",O=A.filter(j=>j.kind!=="element"&&(_||j.kind!=="key")),L=[...A.flatMap(j=>j.names),...p];if(L.reduce((j,I)=>j+I.length+1,0)>x)return null;const B=O.length===A.length&&c!=="element",
T=a.names??p.filter(j=>!Q.has(j)),[R,X]=c==="element"?[p.slice(0,-1),p.slice(-1)]:[[],T];return{names:L,shortNames:B?L:[...O.flatMap(j=>j.names),...c==="element"?R:p],qualifiers:[...A,...R.length>0?[{
names:R,kind:"key"}]:[],{names:X,kind:c}],isOnlySymbol:u||c==="key"&&r}}function $({owner:a,name:n}){const i=[a,n].flatMap(r=>r?(0,et.OD)((0,Y.b6)(r)):[]);for(;i.length>1&&Q.has(i[0]??"");)i.shift();return i}
function m(a,n){let i=b(a,n);const r=g(i,n);for(;i.previous&&n.attributes?.(i.previous);)i=i.previous;return{start:i.start,undecorated:r}}function b(a,n){const{parent:i}=a,r=a.next?.type!==","&&a.previous?.
type!==","&&i?.children.at(-1)?.type!==")";return i&&r&&n.wrappers?.(i)?b(i,n):a}function g(a,n){for(const i of a.children){if(n.attributes?.(i))continue;const r=g(i,n);if(r<i.end)return r}return a.children.
length===0?a.start:a.end}var N=M(8780),z=M(73024),it=M(32682),at=M(16830);const v=2**20,U=4e5,G=500,Z=.1,J={initial:512,maximum:4096},V=65535,nt=process.getBuiltinModule,q=a=>nt("node:zlib").brotliDecompressSync(
(0,z.readFileSync)((0,at.Wm)(a)));async function Ot(){const a=(0,at.Wm)("web-tree-sitter.cjs"),n=nt("node:module").createRequire(a),i=n(a);delete n.cache[n.resolve(a)];const r=q("web-tree-sitter.wasm.\
br");return nt("node:v8").setFlagsFromString("--no-wasm-tier-up --no-wasm-dynamic-tiering"),await i.Parser.init({wasmBinary:r,wasmMemory:new WebAssembly.Memory(J),printErr:()=>{}}),i}function mt(){const a=(0,D.
Oo)(Ot);return(0,D.HK)(async({grammar:n})=>{const{Language:i,Parser:r}=await a(),c=await i.load(q(`tree-sitter-${n}.wasm.br`));return new r().setLanguage(c)})}let dt=mt();async function wt(a,n,i){if(a.
length>v)return{unparsed:`is over the parser's limit of ${(0,it.hS)(v,"character")}`};const r=dt,c=await r(n);if(r!==dt)return wt(a,n,i);const u=n.prepare?.(a)??a;let p=100+u.length*Z,A;try{A=c.parse(
u,null,{progressCallback:()=>--p<0})}catch{return dt=mt(),{unparsed:"does not parse"}}if(c.reset(),A===null)return{unparsed:"takes too many steps to parse"};const _=Kt(A,u,n);return"unparsed"in _?_:i(
_)}function Kt(a,n,i){const r=a.rootNode.descendantCount>U;if(r||i.mustParseWhole&&a.rootNode.hasError)return a.delete(),{unparsed:r?`is over the parser's limit of ${(0,it.hS)(U,"node")}`:"does not pa\
rse"};const c=a.walk(),u=Mt(c,{source:n,language:i,hasErrors:a.rootNode.hasError,types:a.language.types});return a.rootNode.hasError&&"errors"in u&&u.errors.length===0&&!i.hidesSemicolons&&u.errors.push(
ht(a.rootNode)),c.delete(),a.delete(),u}function ht(a){const n=a.children.find(i=>i.hasError);return n?ht(n):{start:a.startIndex,end:a.endIndex}}function Mt(a,{source:n,language:i,hasErrors:r,types:c}){
const u=[],p=[],A=[];let _=!1;function O(T){return T.isNamed?T.type==="identifier"?!1:r||!i.strings(T)||/[{`$]/.test((0,Y.b6)(T)):T.end-T.start>2}function L(T,R){const X=a.nodeTypeId,j=A[X]??a.nodeIsNamed;
A[X]=j;const I={type:c[X]??"ERROR",field:j&&a.currentFieldName||null,isNamed:j,start:a.startIndex,end:a.endIndex,parent:T,children:[],previous:T?.children.at(-1)??null,next:null,source:n,spelling:void 0};
if(r&&(X===V||a.nodeIsMissing)&&p.push({start:I.start,end:I.end}),I.isNamed&&I.type.endsWith("comment")){const lt=n.slice(I.start,I.end).trimEnd();if(!(I.start===0&&lt.startsWith("#!"))&&!i.isDirective?.(
lt,()=>C(I))){u.push({start:I.start,end:I.start+lt.length});for(const{start:ce,end:le,spelling:Gt}of i.annotationsIn?.(lt)??[])(0,Y.di)(I,(0,Y.eo)(I,"annotation",{start:I.start+ce,end:I.start+le},Gt));
if(I.children.length===0)return I}else I.spelling=lt.replace(/^\/\/ \+/,"//+")}else if(O(I)&&a.gotoFirstChild()){_||=R===G;for(let lt=!_;lt;lt=!_&&a.gotoNextSibling())L(I,R+1);a.gotoParent()}return I.
previous&&(I.previous.next=I),T?.children.push(I),I}const B=L(null,0);return _?{unparsed:`is nested more than ${G} levels deep`}:{root:B,comments:u,errors:p}}function C({source:a,end:n}){const i=/\s?(?:\/\/.*\n){0,100}/y;
return i.lastIndex=n,i.test(a),a.slice(i.lastIndex,i.lastIndex+20)}const y=8,[d,h,k,P,S]=[0,1,2,3,4],K=[],ct=new Map,gt=()=>new Map;function Dt({type:a,field:n,isNamed:i}){const r=(0,D.kY)(ct,a,gt);return r.
has(i&&n)||r.set(i&&n,K.push({type:a,field:n,isNamed:i})-1),r.get(i&&n)}const ft=new Map;class yt{source;numbers;spellings;constructor(n,i,r){this.source=n,this.numbers=i,this.spellings=r}static of(n){
const i=[],r=new Map,c=u=>{const p=i.length;u.spelling!==void 0&&r.set(p,u.spelling),i.push(Dt(u),u.start,u.end,0),u.children.forEach(c),i[p+P]=i.length-p};return c(n),new yt(n.source,new Int32Array(i),
r)}static joined(n,i){const r=i.map(({tree:O,by:L,start:B,end:T})=>{const R=X=>O.root.children.find(j=>j.start>=X)?.at??O.numbers.length;return{tree:O,by:L,from:R(B),to:R(T)}}),c=new Int32Array(r.reduce(
(O,{from:L,to:B})=>O+B-L,S)),u=new Map;let p=S;for(const{tree:O,by:L,from:B,to:T}of r){for(const[R,X]of O.spellings)R>=B&&R<T&&u.set(R-B+p,X);c.set(O.numbers.subarray(B,T),p);for(const R=p+T-B;p<R;p+=
S)c[p+h]=c[p+h]+L,c[p+k]=c[p+k]+L}const[A,_]=[i[0],i.at(-1)];return c.set([Dt(A.tree.root),A.tree.root.start+A.by,_.tree.root.end+_.by,p]),new yt(n,c,u)}get root(){const n=ft.get(this)??new kt(this,0,
null,null);ft.delete(this),ft.set(this,n);const[i]=ft.keys();return i&&ft.size>y&&ft.delete(i),n}}class kt{tree;at;parent;previous;type;field;isNamed;start;end;source;spelling;next=null;#t;constructor(n,i,r,c){
this.tree=n,this.at=i,this.parent=r,this.previous=c;const{numbers:u}=n;({type:this.type,field:this.field,isNamed:this.isNamed}=K[u[i+d]]),this.start=u[i+h],this.end=u[i+k],this.source=n.source,this.spelling=
n.spellings.get(i),c&&(c.next=this)}get children(){if(this.#t)return this.#t;const{tree:n}=this,i=c=>c+n.numbers[c+P],r=[];for(let c=this.at+S;c<i(this.at);c=i(c))r.push(new kt(n,c,this,r.at(-1)??null));
return this.#t=r,r}}const Yt=(0,Y.gK)("( ) { }"),Ht=/^(?:[;|&(){}<>`]+|[$<>]\(+)$/;function Et(a,n){return wt(a,n,i=>{const r=new Nt(i,n);return r.visit(i.root,{qualifiers:[],definition:null,block:null,
isInFunction:!1,isInList:!1}),new e.C(n,yt.of(i.root),r.finish())})}class Nt{language;parts;source;comments;shared=(0,D.HK)(n=>n);opening=[];position=0;constructor({root:n,comments:i,errors:r},c){this.
language=c,this.source=n.source,this.comments=i;const u={texts:[],starts:[],ends:[],opens:[],closes:[],edges:[]};this.parts={...u,definitions:[],symbols:[],blocks:[],comments:[...i],errors:r}}get count(){
return this.parts.texts.length}finish(){return this.addTextBefore(this.source.length),this.parts}visit(n,i){const{language:r}=this;this.addTextBefore(n.start),r.normalise?.(n);const c=r.isDocstring?.(
n);c&&this.parts.comments.push({start:n.start,end:n.end});const u=this.count,p=n.isNamed?this.enterDefinition(n,i):null,A=p?.inner??i,_=r.strings(n)?[n]:r.piecesOf?.(n);c||r.isOptional(n)?this.position=
n.end:n.spelling!==void 0?this.add(n.spelling,n):_?this.addString(_,A):n.children.length>0?this.visitParent(n,A):n.parent!==null&&!r.bodies(n)&&this.addLeaf(n),p?.definition&&this.endDefinition(p.definition,
n),n.isNamed&&this.count>u&&r.bodies(n.parent)&&this.markStatement(n,u)}visitParent(n,i){const{language:r}=this,c=this.count;let u=r.lists?.(n)&&!i.isInList?{...i,isInList:!0}:i;const p=r.functions(n),
A=n.children[0]?.type==="{"&&n.field===null&&r.bodies(n.parent),_=(p||A&&r.bodies(n))&&this.startBlock(n.type,"",i.block);_&&(_.isFunction=p,u={...u,block:_,isInFunction:p||i.isInFunction});const O=r.
isGrouping(n),L=r.blocks(n);O||this.opening.push(n.type);for(const B of n.children)if(O&&Yt(B))this.addTextBefore(B.start),this.position=B.end;else if(L&&B.isNamed){const T=this.startBlock(n.type,B.field??
"",u.block);this.visit(B,{...u,block:T}),T.end=this.count}else this.visit(B,u);this.addTextBefore(n.end),O||this.close(c),_&&(_.end=this.count)}close(n){this.count===n?this.opening.pop():this.parts.closes[this.
count-1]=(this.parts.closes[this.count-1]??0)+1}startBlock(n,i,r){const c={type:n,part:i,isFunction:!1,parent:r,start:this.count,end:this.count};return this.parts.blocks.push(c),c}markStatement(n,i){const{
edges:r,blocks:c,definitions:u}=this.parts,A=![c.at(-1),u.at(-1)].some(_=>_&&_.start>=i)||/^expression_statement$|^(?:lexical|variable)_declaration$/.test(n.type);r[i]=(r[i]??0)|e.K.startsStatement|(A?
e.K.startsSimple:0),r[this.count-1]=(r[this.count-1]??0)|e.K.endsStatement|(A?e.K.endsSimple:0)}enterDefinition(n,i){const r=this.language.declared(n),c=r&&w(r,i);if(!r||!c)return null;const{names:u,shortNames:p,
qualifiers:A,isOnlySymbol:_}=c;if(r.kind==="scope")return{inner:{...i,qualifiers:A}};const{start:O,undecorated:L}=m(n,this.language),B={names:u,shortNames:p,kind:r.kind,parent:i.definition,start:(0,o.
v)(this.count,T=>(this.parts.starts[T]??0)>=O),end:this.count,undecoratedStart:L,offsets:{start:O,end:n.end},isPrototype:r.kind==="prototype"};return this.parts.symbols.push(B),_?{inner:r.kind==="key"?
{...i,qualifiers:A}:i,definition:B}:(this.parts.definitions.push(B),{inner:{...i,qualifiers:A,definition:B},definition:B})}endDefinition(n,i){const r=n.undecoratedStart;n.undecoratedStart=(0,o.v)(this.
count,c=>(this.parts.starts[c]??0)>=r),n.end=this.count,n.offsets.end=i.start+this.source.slice(i.start,this.position).trimEnd().length}addLeaf(n){const i=(0,Y.b6)(n);(n.isNamed?i.trim()!=="":i.length===
1&&i>" ")?this.add(i,n):this.add(i.replace(/[\s\0]+/g,""),n)}addString(n,i){const{language:r}=this,[c,u]=[n[0],n.at(-1)],p=T=>T.children.filter(R=>r.interpolations?.(R)),A=n.some(T=>p(T).length>0),_=this.
count;A&&this.opening.push(c.type);let[O,L,B]=["",c.start,""];for(const T of n){const R=r.quoted?.(T);B=R?`${R.prefix}"`:"'";let X=T.start+(R?.opening??0);for(const j of p(T)){O+=(0,N.tv)(this.source.
slice(X,j.start),R);const I=this.count===_&&j.start>L;this.add(O!==""||I?B+O:"",{start:L,end:j.start}),this.visit(j,i),[O,L,X]=["",j.end,j.end]}O+=(0,N.tv)(this.source.slice(X,T.end-(R?.closing??0)),R)}
u.end>L&&this.add(B+O,{start:L,end:u.end}),A&&this.close(_)}addTextBefore(n){if(n<=this.position||Zt(this.source,this.position,n))return;const{comments:i}=this;let r=this.position;for(let c=(0,o.v)(i.
length,u=>i[u].end>r);r<n;c++){const u=i[c],p=r,A=this.source.slice(r,Math.min(u?.start??n,n));for(const{0:_,index:O}of A.matchAll(/(?:(?!\\\n)\S)+/g))this.add(this.language.hidesSemicolons&&_===";"?"":
_,{start:p+O,end:p+O+_.length});r=u?.end??n}}add(n,{start:i,end:r}){const{parts:c}=this;if(n!==""){const u=this.language.spacesSeparateWords&&this.touchesWord(n,i)?"+":"";c.texts.push(this.shared(n)),
c.starts.push(i),c.ends.push(r),c.opens.push(this.opening.length===0?u:this.shared(u+this.opening.join(" "))),c.closes.push(0),c.edges.push(0),this.opening.length>0&&(this.opening=[])}this.position=r}touchesWord(n,i){
const{texts:r,ends:c}=this.parts;return this.source.slice(c.at(-1)??0,i).replaceAll(`\\
`,"")===""&&![n,r.at(-1)??";"].some(p=>Ht.test(p))}}function Zt(a,n,i){for(let r=n;r<i;r++)if(a.charCodeAt(r)>32)return!1;return!0}async function qt(a,n){const{language:i}=n,r=a.length<=v&&!n.hasErrors&&
(i.prepare?.(a)??a),c=r?await Xt(r,n):null;return r&&c?Lt(r,c):Et(a,i)}async function Xt(a,n){const i=n.tree.source,r=a.length-i.length,c=[0,...It(n),i.length],u=Qt(i,a),p=I=>Math.min((0,o.B)(c,I+1),c.
length-1)-1,[A,_]=[p(u.start),p(u.end)],O={start:c[A-1]??0,end:c[A]},L={start:c[_+1],end:c[_+2]??i.length};if(O.start===0&&L.end===i.length)return null;const B=await Et(a.slice(O.start,L.end+r),n.language);
if("unparsed"in B||B.hasErrors)return null;const T={code:B,start:O.end-O.start,end:L.start+r-O.start,by:O.start},R=(0,W.Y)(St(T))>0&&vt(n,O)===vt(B,{start:0,end:T.start})&&vt(n,L)===vt(B,{start:T.end,
end:T.end+(0,W.Y)(L)})&&((0,W.Y)(L)===0||It(B).includes(T.end)),X={code:n,start:0,end:O.end,by:0},j={code:n,start:L.start,end:i.length,by:r};return R?[X,T,j].filter(I=>(0,W.Y)(I)>0):null}function Qt(a,n){
const i=Math.min(a.length,n.length);let[r,c]=[0,0];for(;r<i&&a.charCodeAt(r)===n.charCodeAt(r);)r++;for(;r+c<i&&a.charCodeAt(a.length-1-c)===n.charCodeAt(n.length-1-c);)c++;return{start:r,end:a.length-
c}}function It(a){const n=i=>{const r=a.within(i),c=i.source[i.start-1]===`
`&&!a.language.attributes?.(i.previous);return i.isNamed&&c&&r.start>0&&(0,W.Y)(r)>0};return a.root.children.filter(n).map(({start:i})=>i)}const St=({code:a,start:n,end:i})=>({start:(0,o.B)(a.starts,n),
end:(0,o.B)(a.starts,i)});function vt(a,{start:n,end:i}){const r=a.root.children.filter(p=>p.start>=n&&p.start<i),c=St({code:a,start:n,end:i});return`${r.map(p=>`${p.type} ${p.start-n} ${p.end-n}`)} ${(0,W.
Y)(c)>0&&a.slice(c.start,c.end)}`}function Lt(a,n){const r={...{texts:[],starts:[],ends:[],opens:[],closes:[],edges:[]},definitions:[],symbols:[],blocks:[],comments:[],errors:[]};for(const u of n)Jt(r,
u);const c=n.map(({code:u,...p})=>({...p,tree:u.tree}));return new e.C(n[0].code.language,yt.joined(a,c),r)}function Jt(a,n){const{code:i,by:r}=n,c=St(n),u=a.texts.length-c.start;for(let _=c.start;_<c.
end;_++)a.texts.push(i.texts[_]),a.starts.push(i.starts[_]+r),a.ends.push(i.ends[_]+r),a.opens.push(i.opensAt(_)),a.closes.push(i.closesAt(_)),a.edges.push(i.edges[_]);const p=({start:_,end:O})=>({start:_+
r,end:O+r});for(const _ of i.commentsIn(n))a.comments.push(p(_));for(const _ of Pt(i.blocks,c,u).values())a.blocks.push(_);const A=Pt(i.symbols,c,u);for(const _ of A.values())_.undecoratedStart+=u,_.offsets=
p(_.offsets),a.symbols.push(_);for(const _ of i.definitions){const O=A.get(_);O&&a.definitions.push(O)}}function Pt(a,n,i){const r=new Map;for(const c of a){const u=c.parent&&r.get(c.parent);(c.parent?
u!==void 0:c.start>=n.start&&c.start<n.end)&&r.set(c,{...c,parent:u,start:c.start+i,end:c.end+i})}return r}var Vt=M(98842),te=M(39866),ee=M(26180),ne=M(7757);const se=a=>a.code!==null,ie=new WeakMap;async function Rt(a,n,i){
const r=(0,Vt.e)(a,n.text);if(!r)return{path:a,file:n,code:null};const c=await(0,D.kY)(ie,n,()=>i?.code?.language===r?qt(n.text,i.code):Et(n.text,r));return"unparsed"in c?{path:a,file:n,code:null,...c}:
{path:a,file:n,code:c}}async function re(a,n,i){const r=await(0,ne.q)(a,n);return"text"in r?Rt(n,r,i):null}const At=2**23,Tt=(0,D.cv)(({text:a})=>(0,ee.Dx)(a.length>At?"":a)),ae=new WeakMap,jt=({path:a,
file:n})=>n.text.length>At?null:(0,D.kY)(ae,n,()=>new te.Rc(a,n.text));function oe({code:a,file:n,span:i}){const r=$t(n,i);return a?.parses(r)?(0,W.Y)(a.overlapping(r))>0?"code":(0,W.Y)(a.words().overlapping(
r))>0?"words":"lines":"lines"}function Wt({code:a,file:n},i){return i==="lines"?Tt(n):i==="words"?a?.words()??null:a}function $t(a,{unit:n,start:i,end:r}){return n==="lines"?{start:a.offsetOfLine(i-1),
end:a.offsetOfLine(r)-1}:{start:a.offsetOfCharacter(i),end:a.offsetOfCharacter(r)}}function Ft(a,n,i){const[r,c]=[a.characterAtOffset(n.start),a.characterAtOffset(n.end)];return i==="characters"?{unit:i,
start:r,end:c}:Ut(a,{unit:"characters",start:r,end:c})}function Ut(a,n){const{start_line:i,end_line:r}=a.linesOf(n);return{unit:"lines",start:i,end:r}}const zt=(a,n)=>$t(a,Ft(a,n,"lines"))}),84055:(function(xt,rt,M){
M.d(rt,{C:function(){return H},K:function(){return Y}});var D=M(56916),W=M(42532),o=M(81651),e=M(78312),et=M(26180);const Y={startsStatement:1,endsStatement:2,startsSimple:4,endsSimple:8};function Q($,m){
let b=$[(0,o.v)($.length,g=>$[g].start>m.start)-1]??null;for(;b&&!(0,W.g)(b,m);)b=b.parent;return b}class H extends et.DQ{language;tree;definitions;words;symbols;comments;blocks;opens;closes;edges;errors;byName;constructor(m,b,g){
super(g.texts,g.starts,g.ends),this.language=m,this.tree=b,this.opens=g.opens,this.closes=new Uint16Array(g.closes),this.edges=new Uint8Array(g.edges),this.definitions=g.definitions,this.symbols=g.symbols,
this.blocks=g.blocks,this.errors=g.errors;const N=g.comments.toSorted((z,it)=>z.start-it.start);this.comments=N,this.words=w(b.source,N),this.byName=x(g.symbols)}get root(){return this.tree.root}nodeAround(m){
let b=this.root;for(;;){const{children:g}=b,N=g[(0,o.v)(g.length,z=>g[z].start>m.start)-1];if(!N||!(0,W.g)(N,m))return b;b=N}}get hasErrors(){return this.errors.length>0}slice(m,b){let g=this.texts[m]??
"";for(let N=m+1;N<b;N++)g+=`\0${this.closes[N-1]}${this.opens[N]}\0${this.texts[N]}`;return g}opensAt(m){return this.opens[m]??""}closesAt(m){return this.closes[m]??0}isAt(m,b){return((this.edges[m]??
0)&Y[b])!==0}parses(m){return!this.errors.some(({start:b,end:g})=>b<=m.end&&g>=m.start)}commentsIn({start:m,end:b}){const g=N=>(0,o.v)(this.comments.length,z=>this.comments[z].start>=N);return this.comments.
slice(g(m),g(b))}isCommentOrString(m){if((0,W.Y)(this.within(m))>0)return!1;const{comments:b}=this,g=b[(0,o.v)(b.length,it=>b[it].end>m.start)],{start:N,end:z}=this.overlapping(m);return g!==void 0&&g.
start<m.end||z>N&&/["'`]/.test(this.texts[N]??"")}named(m){return this.byName().get(m??"")??[]}definitionAround(m){return Q(this.definitions,m)}definitionOf(m){const b=this.definitionAround(m);return b?.
end===m.end&&m.start<=b.undecoratedStart?b:null}blocksAround(m){const b=[];for(let g=Q(this.blocks,m);g;g=g.parent)b.push(g);return b}}const x=$=>(0,D.Oo)(()=>{const m=new Map;for(const b of $){const g=[
b.names,b.shortNames].map(N=>N.at(-1)??"");for(const N of new Set([...g,...g.flatMap(z=>(0,e.Hn)(z).slice(-1))]))(0,D.kY)(m,N,()=>[]).push(b)}return m}),w=($,m)=>(0,D.Oo)(()=>(0,et.Z9)($,m))}),8780:(function(xt,rt,M){
M.d(rt,{BB:function(){return at},KT:function(){return g},L:function(){return m},Ol:function(){return b},UF:function(){return o},YP:function(){return w},ax:function(){return x},dS:function(){return z},
qZ:function(){return N},tv:function(){return $},vD:function(){return et},y$:function(){return e}});var D=M(41738);const W=(0,D.gK)(") ] } >"),o=v=>v.type===","&&W(v.next)&&v.previous?.isNamed===!0,e=v=>v.
parent?.children.find(U=>U.type===",")===v,et=v=>v.type==="parenthesized_expression"&&(0,D.fO)(v)!==void 0,Y=/binary|unary|_operator$|await|^(?:as|satisfies|is|is_pattern|instanceof|cast|ternary|conditional|error_suppression|range|update|sizeof|delete)_expression$|^(?:print_intrinsic|rescue_modifier|type_assertion|(?:union|intersection)_type)$/,
Q=v=>!!v&&Y.test(v.type),H=(0,D.gK)(`call_expression invocation_expression instantiation_expression non_null_expression
  update_expression postfix_unary_expression member_access_expression element_access_expression
  conditional_access_expression`);function x(v,U=""){const[G,Z]=[(0,D.gK)(v),(0,D.gK)(U)],J=V=>!!V?.children.some(nt=>!nt.isNamed&&G(nt));return V=>{const nt=(0,D.fO)(V);let q=V.parent;for(;q?.type.startsWith(
"parenthesized");)q=q.parent;return q?.type==="constant_pattern"&&(q=q.parent),Q(nt)?H(q)||Q(q)&&(J(q)||J(nt)):Z(nt)&&Q(q)}}function w(v,U){const[G,Z]=[(0,D.gK)(v),(0,D.gK)(U)];return J=>{if(!Z(J.parent)||
J.previous!==null)return!1;for(let V=(0,D.fO)(J);Z(V);V=V?.children[0])if(V?.children.some(G))return!0;return!1}}function $(v,U){const G=U?.escapesQuotes?v.replace(/\\(['"])|(\\.)/gs,"$1$2"):v;return U?.
doublesBraces?G.replace(/([{}])\1/g,"$1"):G}function m(v){return U=>{const G=(0,D.b6)(U);return/^['"]/.test(G)&&!v.test(G)?{prefix:"",opening:1,closing:1,escapesQuotes:!1}:null}}function b(v,U){return v?
{name:v,kind:U}:null}function g(v,U){const G=(0,D.gK)(v);return Z=>G(Z)?b((0,D._9)(Z,"name"),U):null}const N=v=>(0,D.b6)(v).replace(/^:?(['"`])(.*)\1$|^:/s,"$2"),z=v=>v?{name:v,kind:"key",names:[N(v)]}:
null,it=["name","id","key","sid"];function at(v,U){const G=v.map(({children:J})=>J.length===3?U(J[0]).toLowerCase():""),Z=it.map(J=>v[G.indexOf(J)]?.children[2]).find(Boolean);return`[${Z&&!(0,D.b6)(Z).
includes(`
`)?U(Z):""}]`}}),98842:(function(xt,rt,M){M.d(rt,{e:function(){return Nn}});var D=M(92652),W=M(56916),o=M(8780),e=M(41738);const et=(0,e.gK)("function_definition lambda_expression"),Y=(0,e.gK)("initia\
lizer_list enumerator_list"),Q=(0,e.gK)("class_specifier struct_specifier union_specifier enum_specifier"),H=(0,e.gK)("function_definition declaration field_declaration type_definition"),x=(0,e.gK)("a\
rgument_list call_expression decltype"),w=(0,o.ax)("delete","assignment_expression"),$=(0,o.KT)("preproc_def preproc_function_def alias_declaration concept_definition"),m=/\w*"(?:\\.|[^"\\])*"\w*|\w*'(?:\\.|[^'\\])*'|\/\/.*|[\w.]+|[-+*/%&|^<>=!#:]+|\S/gs;
function b(t){const s=(0,e.fO)(t);return s?.type==="qualified_identifier"||!!(0,e.uM)(s,".*")||x(t.parent)}const g=(0,W.cv)(t=>new Set(t.source.match(/(?<=#[ \t]{0,40}define[ \t]{1,40})\w+/g)));function N(t,s){
return t.type==="identifier"?s.has((0,e.b6)(t))||/^_*[A-Z][A-Z\d_]*$/.test((0,e.b6)(t)):t.type.endsWith("_expression")&&t.type!=="parenthesized_expression"&&t.children.some(f=>N(f,s))}function z(t){const s=(0,e.
fO)(t),l=t.parent?.type.endsWith("_expression")??!1,f=s.type==="identifier";if(f&&l&&t.parent?.type!=="assignment_expression")return!0;let E=t;for(;E.parent;)E=E.parent;return(f||l)&&N(s,g(E))}function it({
parent:t}){if(t?.type!=="return_statement"&&t?.type!=="init_declarator")return!1;let s=t.parent;for(;s&&t.type==="return_statement"&&!et(s);)s=s.parent;const l=((0,e._9)(s,"body")??(0,e._9)(s,"declara\
tor"))?.start;return!!s&&/decltype\s*\(\s*auto/.test(s.source.slice(s.start,l))}function at(t){if(t.type==="namespace_definition")return(0,o.Ol)((0,e._9)(t,"name"),"scope");if(Q(t))return(0,e._9)(t,"b\
ody")?(0,o.Ol)((0,e._9)(t,"name")):null;if(t.type==="enumerator")return(0,o.Ol)((0,e._9)(t,"name"),"member");if(t.type==="initializer_pair")return(0,o.dS)((0,e.uM)(t.children[0],"field_identifier"));if(!H(
t))return $(t);let s=(0,e._9)(t,"declarator"),l=!1;for(;s?.type.endsWith("_declarator");)l||=s.type==="function_declarator",s=(0,e._9)(s,"declarator")??(0,e.fO)(s);return t.type==="function_definition"||
t.type==="type_definition"?(0,o.Ol)(s):(0,o.Ol)(s,l?"prototype":"variable")}const v={grammar:"cpp",strings:(0,e.gK)("string_literal raw_string_literal char_literal"),isOptional:t=>(0,o.UF)(t)&&Y(t.parent),
isGrouping:t=>(0,o.vD)(t)&&![b,w,z,it].some(s=>s(t)),normalise(t){if(t.type!=="preproc_arg"||!(0,e.uM)(t.parent,"#define")||(0,e.b6)(t).includes('R"'))return;const s=(0,e.b6)(t).replaceAll(`\\
`,"").match(m)??[];t.spelling=s.filter(l=>!l.startsWith("//")).join(" ")},bodies:(0,e.gK)("translation_unit compound_statement declaration_list field_declaration_list case_statement"),blocks:(0,e.gK)(
`if_statement for_statement for_range_loop while_statement do_statement try_statement catch_clause
    switch_statement preproc_if preproc_ifdef preproc_elif preproc_else`),functions:et,declared:at,lists:t=>t.type==="initializer_list"&&t.parent?.type==="initializer_list",wrappers:(0,e.gK)("template\
_declaration"),attributes:(0,e.gK)("attribute_specifier attribute_declaration ms_declspec_modifier")},U=(0,o.KT)(`class_declaration interface_declaration struct_declaration enum_declaration
  record_declaration delegate_declaration method_declaration constructor_declaration property_declaration
  event_declaration local_function_statement`),G=(0,o.ax)("is as ..","assignment_expression"),Z=(0,e.gK)("field_declaration event_field_declaration"),J=(0,e.gK)("preproc_region preproc_endregion"),V=t=>t.
type==="preproc_pragma"&&!!(0,e.uM)(t,"warning"),nt=(0,o.YP)("?",`conditional_access_expression member_access_expression element_access_expression
  invocation_expression postfix_unary_expression`),q=t=>t.parent?.type==="cast_expression"&&(0,e.fO)(t)?.type==="prefix_unary_expression",Ot={grammar:"c-sharp",strings:(0,e.gK)("string_literal raw_str\
ing_literal character_literal interpolated_string_expression"),isOptional:t=>(0,o.UF)(t)||J(t)||V(t),isGrouping:t=>(0,o.vD)(t)&&!G(t)&&!nt(t)&&!q(t),bodies:(0,e.gK)("compilation_unit block declaration\
_list switch_section"),blocks:(0,e.gK)(`if_statement for_statement foreach_statement while_statement do_statement try_statement catch_clause
    finally_clause switch_statement using_statement lock_statement checked_statement unsafe_statement fixed_statement
    preproc_if preproc_elif preproc_else`),functions:(0,e.gK)(`method_declaration constructor_declaration destructor_declaration operator_declaration
    accessor_declaration local_function_statement lambda_expression anonymous_method_expression`),declared(t){if(t.type==="namespace_declaration")return(0,o.Ol)((0,e._9)(t,"name"),"scope");if(t.type===
"parameter"&&t.parent?.parent?.type==="record_declaration"||t.type==="enum_member_declaration")return(0,o.Ol)((0,e._9)(t,"name"),"member");if(!Z(t))return U(t);const l=(0,e.uM)((0,e.uM)(t,"variable_de\
claration"),"variable_declarator");return(0,o.Ol)((0,e._9)(l,"name"),"variable")},attributes:(0,e.gK)("attribute_list")},mt=(0,e.gK)(`source_file statement_list block field_declaration_list interface_\
type import_spec_list
  const_declaration var_spec_list type_declaration expression_case default_case type_case communication_case`),dt=(0,e.gK)("const_spec var_spec"),wt=(0,o.KT)("field_declaration method_elem","member"),
Kt=(0,o.KT)("function_declaration type_spec type_alias"),ht={grammar:"go",isDirective:(t,s)=>/^\/\/(?:go:|line |export |extern | ?\+[a-zA-Z])/.test(t)||/^import\s+"C"/.test(s()),strings:(0,e.gK)("inte\
rpreted_string_literal raw_string_literal"),isOptional:t=>(0,o.UF)(t)||t.type===";"&&mt(t.parent),isGrouping(t){const s=t.field==="result"?(0,e.fO)(t):t.parent?.field==="result"?t:void 0,l=s?.type==="\
parameter_declaration"&&(0,e.fO)(s.parent)===s;return(0,o.vD)(t)||l&&s.children.length===1},bodies:(0,e.gK)("source_file statement_list"),blocks:(0,e.gK)(`if_statement for_statement expression_switch_\
statement type_switch_statement select_statement
    expression_case type_case default_case communication_case defer_statement go_statement`),functions:(0,e.gK)("function_declaration method_declaration func_literal"),declared(t){if(dt(t))return(0,o.
Ol)((0,e._9)(t,"name"),"variable");if(t.type==="keyed_element")return(0,o.dS)((0,e._9)(t,"key"));if(t.type!=="method_declaration")return Kt(t)??wt(t);const s=(0,e._9)(t,"name");return s?{name:s,owner:(0,e.
_9)((0,e.fO)((0,e._9)(t,"receiver")),"type")}:null},lists:t=>t.type==="argument_list"||t.type==="literal_element"&&t.field===null,wrappers:(0,e.gK)("type_declaration const_declaration var_declaration"),
attributes:(0,e.gK)("comment")},Mt=(0,e.gK)("identifier string_lit"),C=(0,e.gK)("attribute object_elem");function y(t){if(C(t))return(0,o.dS)(t.children[0]);if(t.type==="block")return{name:t,kind:"key",
names:t.children.filter(Mt).map(o.qZ)};const s=t.parent?.type==="tuple"?t.children[0]:void 0;return s?.type!=="collection_value"?null:{name:t,kind:"element",names:[(0,o.BB)(s.children[0]?.children??[],
o.qZ)]}}const d={grammar:"hcl",strings:(0,e.gK)("string_lit quoted_template heredoc_template"),interpolations:(0,e.gK)("template_interpolation"),isOptional:({type:t,parent:s,next:l})=>t===","&&(s?.type===
"object"||l===null||l.type==="tuple_end"),isGrouping:({type:t,parent:s,previous:l,children:f})=>t==="expression"&&C(s)&&l!==null&&f.length===3&&f[0]?.type==="(",bodies:(0,e.gK)("body object tuple"),blocks:(0,e.
gK)(""),functions:(0,e.gK)(""),declared:y},h=(0,e.gK)(`program block class_body interface_body constructor_body enum_body_declarations
  switch_block_statement_group`),k=(0,o.KT)(`class_declaration interface_declaration enum_declaration record_declaration
  annotation_type_declaration method_declaration constructor_declaration compact_constructor_declaration`),P=(0,o.ax)("instanceof","assignment_expression"),S=(0,o.KT)("enum_constant annotation_type_el\
ement_declaration","member"),K=(0,e.gK)("field_declaration constant_declaration"),ct={grammar:"java",isDirective:t=>/\\u+00(?:0[ad]|2[af])/i.test(t),strings:(0,e.gK)("string_literal"),isOptional:t=>(0,o.
UF)(t)||t.type===","&&t.next?.type==="enum_body_declarations"||t.type===";"&&h(t.parent),isGrouping:t=>(0,o.vD)(t)&&!P(t)||t.type==="inferred_parameters"&&!!(0,e.fO)(t),bodies:h,blocks:(0,e.gK)(`if_st\
atement for_statement enhanced_for_statement while_statement do_statement try_statement
    try_with_resources_statement catch_clause finally_clause switch_expression switch_rule synchronized_statement
    static_initializer`),functions:(0,e.gK)("method_declaration constructor_declaration compact_constructor_declaration lambda_expression"),declared(t){return K(t)?(0,o.Ol)((0,e._9)((0,e._9)(t,"declar\
ator"),"name"),"variable"):t.type==="formal_parameter"&&t.parent?.parent?.type==="record_declaration"?(0,o.Ol)((0,e._9)(t,"name"),"member"):k(t)??S(t)},attributes:(0,e.gK)("annotation marker_annotatio\
n")},gt=(0,e.gK)(`function_declaration generator_function_declaration function_expression generator_function
  arrow_function method_definition`),Dt=(0,e.gK)("object_type interface_body"),ft=(0,e.gK)("parenthesized_expression parenthesized_type"),yt=(0,o.YP)("optional_chain ?.","member_expression subscript_e\
xpression call_expression non_null_expression"),kt=(0,e.gK)("union_type intersection_type"),Yt=(0,e.gK)("string function_expression generator_function class object"),Ht=(0,e.gK)("return throw yield us\
ing abstract accessor"),Et=(0,o.ax)("as satisfies"),Nt=(0,e.gK)("as_expression satisfies_expression"),Zt=(0,e.gK)("await_expression unary_expression"),qt=(0,e.gK)("== != === !== & ^ | && || ?? ?"),Xt=(0,e.
gK)("&& ||"),Qt=(0,e.gK)("accessibility_modifier readonly"),It=(0,e.gK)("property_identifier string number"),St=(0,e.gK)("jsx_text html_character_reference"),vt=(0,e.gK)("function_signature method_sig\
nature abstract_method_signature"),Lt=(0,e.gK)("identifier property_identifier private_property_identifier member_expression string"),Jt=(0,o.KT)(`function_declaration generator_function_declaration c\
lass_declaration method_definition
  abstract_class_declaration interface_declaration type_alias_declaration enum_declaration internal_module module`),Pt=new Map([["variable_declarator","name"],["public_field_definition","name"],["fiel\
d_definition","property"],["assignment_expression","left"],["pair","key"]]);function Vt({parent:t}){return t?.type==="for_statement"||t?.parent?.type==="for_statement"&&t.field!=="body"}const te=({parent:t,
previous:s})=>t?.type==="class_body"&&s!==null&&/^(?:static\s+)?(?:get|set|static)$/.test((0,e.b6)(s));function ee(t){const{next:s,parent:l}=t;return s===null||s.type===";"?!1:(Ht(t)||s.type==="type_a\
rguments"&&l?.type==="generic_type")&&t.source.slice(t.end,s.start).includes(`
`)}function ne(t){const[s,l]=[t.parent,(0,e.fO)(t)],f=[s,l].map(F=>F?.type==="binary_expression"?F.children[1]:void 0);return f.some(Xt)&&f.some(F=>F?.type==="??")?!0:!(Nt(l)?qt(s?.children[1]):Nt(s)&&
Zt(l))&&Et(t)}const se=({parent:t})=>t?.type==="empty_statement"&&t.next?.type==="expression_statement"&&(0,e.fO)(t.next)?.type==="string";function ie(t){return ft(t)?!(t.parent?.type==="expression_st\
atement"&&Yt((0,e.fO)(t)))&&!yt(t)&&!ne(t):t.type==="formal_parameters"?t.parent?.type==="arrow_function"&&!!(0,e.fO)(t):t.type==="required_parameter"?t.children.length===1:kt(t)&&t.children.length===
2}function Rt(t){const s=[];let[l,f]=["",t.start];for(const E of t.children){if(St(E)||(l+=t.source.slice(f,E.start).split(`
`).map((tt,ut)=>ut>0?tt.replace(/^[ \t]+/,""):tt).map((tt,ut,ot)=>ut<ot.length-1?tt.replace(/(?<![ \t])[ \t]+$/,""):tt).filter(tt=>tt!=="").join(" "),f=E.end,E.type==="jsx_expression"&&E.children.length===
2))continue;if(E.type==="jsx_expression"&&/^\{(['"]) \1\}$/.test((0,e.b6)(E))){l+=" ";continue}const F=s.at(-1)?.end??E.start,st=t.source.slice(F,E.start),_t=st.trim()===""?0:st.length-st.trimStart().
length,pt={start:F+_t,end:F+(st.trimEnd().length||st.length)};l!==""&&s.push({...E,...pt,type:"jsx_text",children:[],spelling:`>${l}`}),s.push(E),l=""}t.children=s}function re(t){if(vt(t))return(0,o.Ol)(
(0,e._9)(t,"name"),"prototype");if(t.type==="property_signature")return(0,o.Ol)((0,e._9)(t,"name"),"member");if(t.parent?.type==="enum_body")return(0,o.Ol)((0,e._9)(t,"name")??t,"member");if(t.type===
"shorthand_property_identifier")return(0,o.dS)(t);if(t.parent?.type==="formal_parameters"&&t.children.some(Qt))return(0,o.Ol)((0,e._9)(t,"pattern"),"constructed");const s=Pt.get(t.type);if(s===void 0)
return Jt(t);const[l,f]=[(0,e._9)(t,s),t.children.at(-1)];return Lt(l)&&(gt(f)||f?.type==="class")?(0,o.Ol)(l):t.type==="pair"?It(l)?(0,o.dS)(l):null:l?.children[0]?.type==="this"?(0,o.Ol)((0,e._9)(l,
"property"),"constructed"):Lt(l)?(0,o.Ol)(l,"variable"):null}const At={grammar:"javascript",isDirective:t=>/^\/\/\/\s*<reference|^\/[/*][\s*]*(?:@(?:jsx|ts-|ngInject|\w+-environment)|webpack[A-Z]\w+:)/.
test(t),strings:(0,e.gK)("string template_string template_literal_type regex"),interpolations:(0,e.gK)("template_substitution"),quoted:t=>t.type==="string"?{prefix:"",opening:1,closing:1,escapesQuotes:t.
parent?.type!=="jsx_attribute"}:null,isOptional:t=>t.type===";"&&!Vt(t)&&!te(t)&&!se(t)||(0,o.UF)(t)||t.type===","&&Dt(t.parent)||!t.isNamed&&t.previous===null&&kt(t.parent)||t.type==="arguments"&&t.children.
length===2&&t.parent?.type==="new_expression",isGrouping:ie,normalise(t){t.type==="jsx_element"&&Rt(t),ee(t)&&(t.spelling=`${(0,e.b6)(t)}
`),t.type==="string"&&(t.field==="key"||t.parent?.type==="property_signature")&&/^.[A-Za-z_$][\w$]*.$/.test((0,e.b6)(t))&&(t.spelling=(0,e.b6)(t).slice(1,-1))},bodies:(0,e.gK)("program statement_block\
 class_body switch_case switch_default"),blocks:(0,e.gK)(`if_statement for_statement for_in_statement while_statement do_statement try_statement catch_clause
    switch_statement switch_case switch_default with_statement`),functions:gt,declared:re,lists:(0,e.gK)("array arguments"),wrappers:(0,e.gK)(`export_statement lexical_declaration variable_declaration\
 expression_statement
    ambient_declaration`),attributes:(0,e.gK)("decorator")},Tt={...At,grammar:"typescript"},ae={...Tt,grammar:"tsx"},jt=(0,e.gK)("object array"),oe=String.raw`"[^"\\\n]*(?:\\.[^"\\\n]*)*"?`,Wt=String.
raw`//.*(?:\n|$)|/\*[^*]*(?:\*(?!/)[^*]*)*(?:\*/|$)`,$t=new RegExp(String.raw`${oe}|${Wt}|,(?=(?:\s|${Wt})*[\]}])|(?<=\d[eE])\+`,"g");function Ft(t){return t.type==="pair"?(0,o.dS)((0,e._9)(t,"key")):
!jt(t)||t.parent?.type!=="array"?null:{name:t,kind:"element",names:[(0,o.BB)(t.children,o.qZ)]}}const Ut={grammar:"json",prepare:t=>t.replace($t,s=>s===","?" ":s==="+"?"0":s),mustParseWhole:!0,strings:(0,e.
gK)("string"),quoted:()=>({prefix:"",opening:1,closing:1,escapesQuotes:!1}),isOptional:t=>t.type===",",isGrouping:()=>!1,bodies:jt,blocks:(0,e.gK)(""),functions:(0,e.gK)(""),declared:Ft},zt=(0,e.gK)("\
source_file block class_body enum_class_body lambda_literal"),a=(0,o.KT)("class_declaration object_declaration companion_object function_declaration"),n=(0,e.gK)("for_statement while_statement"),i=(0,e.
gK)(") ] } > -> ;"),r=(0,e.gK)("+ - * [ :: .. ..< < in is"),c=(0,e.gK)("navigation_expression index_expression call_expression unary_expression");function u(t){const s=[];for(const l of t.children.toReversed()){
const f=s.at(-1);n(l)&&l.children.at(-1)?.type===")"&&f?.isNamed&&!l.source.slice(l.end,f.start).includes(";")&&((0,e.di)(l,s.pop()),l.end=f.end),s.push(l)}(0,e.uq)(t,s.reverse())}const p=(0,e.gK)("an\
notated_expression infix_expression call_expression annotated_lambda"),A=t=>p(t)?t.children.flatMap(A):[t],_=t=>/^(?:fun|class|interface|object)$/.test((0,e.b6)(t));function O(t,s,l=(0,e.eo)(s[0],t,{start:0,
end:0})){return(0,e.uq)(l,s),Object.assign(l,{type:t,start:s[0]?.start,end:s.at(-1)?.end})}function L(t){if(t.type!=="annotated_expression")return[t];const s=A(t),l=s.filter(ot=>ot.type==="annotation"),
[f,E]=[l.at(-1),s.slice(l.length)],F=E[0]?.start===f.end?E.splice(0,1):[],st=E.find(_),_t=st&&E[E.indexOf(st)+1],{next:pt}=t,tt=E.length===0&&pt?.type.endsWith("_declaration")?pt:_t&&t;if(!tt)return[t];
if(O("annotation",[...f.children,...F],f),st&&_t){const ot=(0,e.b6)(st)==="fun",bt=E.at(-1);return _t.field="name",bt.type==="lambda_literal"&&(bt.type=ot?"block":"class_body"),[O(ot?"function_declara\
tion":"class_declaration",[O("modifiers",l),...E],t)]}const ut=O("modifiers",[...l,...(0,e.uM)(tt,"modifiers")?.children??[]]);return O(tt.type,[ut,...tt.children.filter(ot=>ot.type!=="modifiers")],tt),
[]}const B=/(^[a-z ]{0,80}class \w+(?:<.{0,200}>)?)\n(?=[a-z ]{1,80}constructor\()/gm,T=t=>r(t)&&!!t.previous?.isNamed&&t.source.slice(t.previous.end,t.start).includes(`
`);function R(t){const s=()=>(0,e.uM)(t,"identifier");switch(t.type){case"property_declaration":return(0,o.Ol)((0,e.uM)((0,e.uM)(t,"variable_declaration"),"identifier"),"variable");case"class_paramete\
r":return(0,e.uM)(t,"val")??(0,e.uM)(t,"var")?(0,o.Ol)(s(),"member"):null;case"enum_entry":return(0,o.Ol)(s(),"member");case"type_alias":return(0,o.Ol)(s());case"secondary_constructor":return(0,o.Ol)(
(0,e.uM)(t,"constructor"))}const l=t.type==="function_declaration"?(0,e._9)(t,"name"):void 0;return l?.previous?.type==="."?{name:l,owner:l.previous.previous??void 0}:a(t)}const X={grammar:"kotlin",prepare:t=>t.
replace(B,"$1 "),hidesSemicolons:!0,strings:(0,e.gK)("string_literal multiline_string_literal character_literal"),interpolations:(0,e.gK)("interpolation"),isOptional:t=>t.type===","&&i(t.next)||t.type===
";"&&t.parent?.type==="enum_class_body",isGrouping:t=>(0,o.vD)(t)&&!c(t.parent),normalise(t){t.type==="source_file"&&(0,e.uq)(t,t.children.flatMap(L)),zt(t)&&u(t),T(t)&&(t.spelling=`
${(0,e.b6)(t)}`)},bodies:zt,blocks:(0,e.gK)(`if_expression when_expression when_entry for_statement while_statement do_while_statement
    try_expression catch_block finally_block anonymous_initializer`),functions:(0,e.gK)("function_declaration secondary_constructor anonymous_function lambda_literal getter setter"),declared:R,attributes:(0,e.
gK)("annotation")},j=(0,o.ax)("** instanceof print"),I=(0,o.KT)(`function_definition method_declaration class_declaration interface_declaration
  trait_declaration enum_declaration`),lt=(0,e.gK)(`function_call_expression object_creation_expression scoped_call_expression
  class_constant_access_expression scoped_property_access_expression`),he=(0,e.gK)("string encapsed_string"),ce=/(?<=[\s*])@(?:[A-Z]\w*[a-z\\]|[\w\\]+\(|(?:test|dataProvider|depends|required)\b).*?(?=\n[ \t*]{0,200}@|\*\/$)/gs;
function le(t){return t.startsWith("/**")?[...t.matchAll(ce)].map(({0:s,index:l})=>{const f=s.replace(/\n[ \t]*\*/g,F=>" ".repeat(F.length)).trimEnd(),E=(f.match(/"[^"]*"|\w+|\S/g)??[]).join(" ");return{
start:l,end:l+f.length,spelling:E}}):[]}const Gt=({type:t,children:s})=>t==="array_element_initializer"&&s[1]?.type==="=>",Se={grammar:"php",annotationsIn:le,strings:(0,e.gK)("string encapsed_string h\
eredoc nowdoc shell_command_expression text_interpolation"),quoted:(0,o.L)(/[\\$]/),isOptional:t=>(0,o.UF)(t)||t.type==="arguments"&&t.children.length===2&&t.parent?.type==="object_creation_expression",
isGrouping:t=>(0,o.vD)(t)&&!lt(t.parent)&&t.previous?.type!=="instanceof"&&!j(t),bodies:(0,e.gK)("program compound_statement declaration_list colon_block case_statement default_statement"),blocks:(0,e.
gK)(`if_statement else_if_clause else_clause for_statement foreach_statement while_statement do_statement
    try_statement catch_clause finally_clause switch_statement match_expression`),functions:(0,e.gK)("function_definition method_declaration anonymous_function arrow_function"),declared(t){return t.type===
"const_declaration"?(0,o.Ol)((0,e.uM)(t,"const_element")?.children[0],"variable"):Gt(t)?he(t.children[0])?(0,o.dS)(t.children[0]):null:t.type==="enum_case"?(0,o.Ol)((0,e._9)(t,"name"),"member"):t.type===
"property_promotion_parameter"?(0,o.Ol)((0,e.uM)((0,e._9)(t,"name"),"name"),"constructed"):t.type!=="property_declaration"?I(t):(0,o.Ol)((0,e.uM)((0,e._9)((0,e.uM)(t,"property_element"),"name"),"name"),
"variable")},lists:t=>t.type==="arguments"||t.type==="array_element_initializer"&&!Gt(t),attributes:(0,e.gK)("attribute_list comment")},Ae=(0,e.gK)("tuple expression_list tuple_pattern pattern_list"),
Te=(0,e.gK)("tuple import_from_statement future_import_statement with_clause"),$e=(0,e.gK)("( )"),Be=(0,e.gK)(`argument_list parameters lambda_parameters list set dictionary list_pattern dict_pattern
  class_pattern import_from_statement future_import_statement with_clause`),Ce=(0,e.gK)("function_definition class_definition"),De=(0,o.ax)("^ await"),Ne=(0,o.KT)("function_definition class_definition");
function Ie(t){return(t.type===","&&t.next===null&&t.parent?.type!=="print_statement"||(0,o.UF)(t))&&(Be(t.parent)||!(0,o.y$)(t))}const Le=new Map([["generic_type","subscript"],["member_type","attribu\
te"]]),Pe=(0,e.gK)("binary_operator parenthesized_expression subscript");function Re(t){if(t.type!=="binary_operator"||t.children[1]?.type!=="|")return t.type==="union_type";let s=t.parent;for(;Pe(s);)
s=s?.parent??null;return s?.type==="type"}const je=(0,e.gK)("conditional_expression interpolation"),We=t=>je(t.parent)&&(0,e.fO)(t)?.type==="named_expression";function ue(t){const[s,l="",f=""]=/^([a-z]*)('''|"""|'|")/i.
exec((0,e.b6)(t))??[];if(s===void 0)return null;const E=[...l.toLowerCase().replace(/[uf]/g,"")].sort().join(""),F={escapesQuotes:!E.includes("r"),doublesBraces:/[ft]/i.test(l)};return{prefix:E,opening:s.
length,closing:f.length,...F}}function Fe({type:t,children:s}){if(t!=="concatenated_string")return null;const l=s.filter(F=>F.type!=="line_continuation"),f=new Set(l.map(F=>ue(F)?.prefix)),E=l.some(F=>/\\\d{1,2}['"]+$/.
test((0,e.b6)(F)));return f.size===1&&!f.has(void 0)&&!E?l:null}function ge(t){const{parent:s}=t;return t.type!=="expression_statement"||t.children.length!==1||t.previous!==null&&s?.children.find(f=>f.
type!=="comment")!==t?!1:(s?.type==="module"||Ce(s?.parent))&&(0,e.fO)(t)?.type==="string"&&/^[ru]?['"]/i.test((0,e.b6)(t))}function ye(t){const s=t.parent?.parent;return s?.type!=="function_definitio\
n"||s.parent?.type!=="decorated_definition"?!1:s.parent.children.some(l=>l.type==="decorator"&&(0,e.fO)(l)?.type==="call")}function Ue(t){const s=ue(t),l=(0,o.tv)((0,e.b6)(t).slice(s.opening,-s.closing),
s);t.spelling=`${s.prefix}"${l.trim().replace(/\s+/g," ")}`}function ze(t){if(t.type==="pair")return(0,e._9)(t,"key")?.type==="string"?(0,o.dS)((0,e._9)(t,"key")):null;const s=t.type==="assignment"?(0,e.
_9)(t,"left"):void 0;return s?.type==="identifier"?(0,o.Ol)(s,"variable"):s?.type==="attribute"&&/^self\.\w+$/.test((0,e.b6)(s))?(0,o.Ol)((0,e._9)(s,"attribute"),"constructed"):Ne(t)}const be=(0,e.gK)(
"module block");function xe({source:t,start:s}){let l=s;for(;t[l-1]===" "||t[l-1]==="	";)l--;return l===0||t[l-1]===`
`?t.slice(l,s):null}function Ge(t){const s=t.children.filter(f=>f.isNamed&&f.type!=="line_continuation"),l=s[0]&&xe(s[0]);for(const f of s)(xe(f)??l)!==l&&(f.type=`misindented_${f.type}`)}const Ye={grammar:"\
python",isDirective:t=>/^#\s*(?:-\*-\s*)?(?:en)?coding[:=]/.test(t),isDocstring:t=>ge(t)&&!ye(t),strings:(0,e.gK)("string format_specifier"),interpolations:(0,e.gK)("interpolation"),quoted:ue,piecesOf:Fe,
isOptional:t=>t.type===";"||t.type==="line_continuation"||Ie(t)||$e(t)&&Te(t.parent)&&t.parent?.children.length!==2||t.field==="superclasses"&&t.children.length===2,isGrouping:t=>(0,o.vD)(t)&&!De(t)&&
!We(t)||t.type==="tuple_pattern"&&t.children.length===3||t.type==="type"||t.type==="type_parameter"&&t.parent?.type==="subscript"||Re(t),normalise(t){t.type=Le.get(t.type)??t.type,be(t)&&Ge(t),Ae(t)&&
(0,e.uM)(t,",")&&(t.type="tuple"),ge(t)&&ye(t)&&Ue(t.children[0]),t.type==="interpolation"&&(0,e.uM)(t,"=")&&(t.spelling=(0,e.b6)(t))},bodies:be,blocks:(0,e.gK)(`if_statement elif_clause else_clause f\
or_statement while_statement try_statement except_clause
    finally_clause with_statement match_statement case_clause`),functions:(0,e.gK)("function_definition lambda"),declared:ze,lists:(0,e.gK)("list tuple expression_list argument_list"),wrappers:(0,e.gK)(
"decorated_definition expression_statement"),attributes:(0,e.gK)("decorator")},He=(0,e.gK)("argument_list array hash"),Ze=(0,e.gK)("( )"),qe=(0,e.gK)("argument_list method_parameters"),Xe=(0,e.gK)("ra\
nge splat_argument test_pattern"),Qe=(0,o.ax)("rescue"),Je=(0,o.YP)("&.","call element_reference binary"),Ve=(0,o.KT)("method singleton_method class module"),tn={grammar:"ruby",isDirective:t=>/^#\s*(?:-\*-.*)?(?:frozen_string_literal|(?:en)?coding|shareable_constant_value):/.
test(t),strings:(0,e.gK)("string regex subshell delimited_symbol heredoc_body bare_string bare_symbol"),interpolations:(0,e.gK)("interpolation"),quoted:(0,o.L)(/\\|#[{$@]/),isOptional:t=>t.type===";"&&
t.parent?.type!=="block_parameters"||(0,o.UF)(t)&&He(t.parent)||Ze(t)&&qe(t.parent)&&(t.parent?.children.length??0)>2,isGrouping:t=>t.type==="parenthesized_statements"&&!!(0,e.fO)(t)&&!Xe((0,e.fO)(t))&&
!Qe(t)&&!Je(t),bodies:(0,e.gK)("program body_statement block_body then else do begin ensure"),blocks:(0,e.gK)(`if unless elsif while until for case case_match when in_clause else begin rescue ensure i\
f_modifier
    unless_modifier while_modifier until_modifier rescue_modifier block do_block`),functions:(0,e.gK)("method singleton_method lambda"),declared(t){if(t.type==="pair")return(0,o.dS)((0,e._9)(t,"key"));
const s=t.type==="assignment"?(0,e._9)(t,"left"):void 0;return s?.type==="instance_variable"?(0,o.Ol)(s,"constructed"):s?.type==="constant"?(0,o.Ol)(s,"variable"):Ve(t)},lists:(0,e.gK)("array argument\
_list block do_block")},en=(0,e.gK)("tuple_expression tuple_pattern tuple_type"),nn=(0,e.gK)("match_arm where_clause"),sn=(0,e.gK)("return_expression break_expression continue_expression"),rn=(0,e.gK)(
"match_arm closure_expression"),an=(0,e.gK)("token_tree_pattern token_repetition_pattern token_repetition"),on=t=>/_(?:statement|declaration|item|definition)$/.test(t.type),cn=(0,o.KT)(`function_item \
struct_item enum_item union_item trait_item type_item mod_item const_item
  static_item macro_definition`),ln=(0,o.KT)("field_declaration enum_variant associated_type","member"),un=(0,e.gK)("for_expression while_expression"),pn=t=>t?.type==="!"||t?.type==="identifier"&&(0,e.
b6)(t)!=="in",fn=t=>an(t)||t?.type==="token_tree"&&t.next?.type==="*",_n=t=>en(t)||t?.type==="token_tree"&&t.children[0]?.type==="("&&!pn(t.previous),pe=t=>t?.type==="expression_statement"&&sn(t.children[0]);
function mn(t){return t.type!==","||fn(t.parent)?!1:t.next===null?nn(t.parent):(0,o.UF)(t)&&!(_n(t.parent)&&(0,o.y$)(t))}function dn(t){if(t?.type!=="block"||!rn(t.parent)||t.children.length!==3)return!1;
const s=t.children[1];return!on(s)||pe(s)||fe(s)}const fe=t=>t.type==="expression_statement"&&t.children.length===1;function hn({previous:t,next:s}){if(t===null||!fe(t)||un(t.children[0]))return!1;let l=s;
for(;l?.type==="empty_statement";)l=l.next;return l?.type==="}"}const gn={grammar:"rust",strings:(0,e.gK)("string_literal raw_string_literal"),isOptional:t=>mn(t)||t.type==="empty_statement"&&!hn(t)||
t.type===";"&&pe(t.parent),isGrouping:t=>(0,o.vD)(t)&&!(t.field==="function"&&(0,e.fO)(t)?.type==="field_expression")||pe(t)||fe(t)||dn(t),bodies:(0,e.gK)("source_file block declaration_list"),blocks:(0,e.
gK)(`if_expression for_expression while_expression loop_expression match_expression match_arm unsafe_block
    async_block const_block try_block`),functions:(0,e.gK)("function_item closure_expression"),declared(t){return t.type==="impl_item"?(0,o.Ol)((0,e._9)(t,"type"),"scope"):t.type==="field_initializer"?
(0,o.dS)((0,e._9)(t,"field")):t.type==="function_signature_item"?(0,o.Ol)((0,e._9)(t,"name"),"prototype"):cn(t)??ln(t)},lists:(0,e.gK)("array_expression tuple_expression arguments"),attributes:(0,e.gK)(
"attribute_item")},yn=(0,o.KT)("function_definition"),bn={grammar:"bash",isDirective:t=>/^#(?:SBATCH|PBS|BSUB) /.test(t),strings:(0,e.gK)("string raw_string translated_string expansion heredoc_body"),
interpolations:(0,e.gK)("command_substitution"),quoted:(0,o.L)(/[\\$`!]/),isOptional:t=>t.type===";"&&t.parent?.type!=="c_style_for_statement",isGrouping:()=>!1,normalise(t){t.type==="heredoc_body"&&(t.
start=t.source.indexOf(`
`,t.previous?.end)+1),t.type==="test_command"&&t.children[0]?.type==="["&&/(?<!\\)\n/.test((0,e.b6)(t))&&(t.spelling=(0,e.b6)(t))},spacesSeparateWords:!0,bodies:(0,e.gK)("program compound_statement do\
_group subshell"),blocks:(0,e.gK)(`if_statement elif_clause else_clause for_statement c_style_for_statement while_statement
    case_statement case_item subshell command_substitution`),functions:(0,e.gK)("function_definition"),declared:t=>t.type==="variable_assignment"&&t.parent?.type!=="command"?(0,o.Ol)((0,e._9)(t,"name"),
"variable"):yn(t),wrappers:(0,e.gK)("declaration_command")},xn=(0,e.gK)("inline_table array");function _e(t){return t.type==="dotted_key"?t.children.filter(s=>s.isNamed).flatMap(_e):[(0,o.qZ)(t)]}function On(t){
const s=f=>({name:t,kind:"element",names:[...f,(0,o.BB)(t.children,o.qZ)]});if(xn(t))return t.parent?.type==="array"?s([]):null;const l=t.children.find(f=>f.isNamed);return l&&t.type==="table_array_el\
ement"?s(_e(l)):l&&(t.type==="pair"||t.type==="table")?{name:l,kind:"key",names:_e(l)}:null}const wn={grammar:"toml",mustParseWhole:!0,strings:(0,e.gK)("string quoted_key"),quoted:(0,o.L)(/\\|^(?:'''|""")/),
isOptional:o.UF,isGrouping:()=>!1,normalise(t){t.type==="quoted_key"&&/^.[\w-]+.$/.test((0,e.b6)(t))&&(t.spelling=(0,o.qZ)(t))},bodies:(0,e.gK)("document table table_array_element inline_table array"),
blocks:(0,e.gK)(""),functions:(0,e.gK)(""),declared:On},Oe=(0,e.gK)("block_node flow_node"),we=(0,e.gK)("plain_scalar single_quote_scalar double_quote_scalar"),Ke=(0,e.gK)("block_mapping block_sequenc\
e flow_mapping flow_sequence"),Kn=(0,e.gK)("[ ] { } , ?"),kn=/^(?:y|n|yes|no|on|off|true|false|null|~|=|<<|[-+]?\.(?:inf|nan)|[-+]?\.?[\d_][\da-fxotz_:.+\s-]*)$/i,vn=/^\d+\.\d+\.\d/;function ke(t){const s=t.
split(`
`).length-1;return s===0?t:`
`.repeat(s-1)||" "}function ve(t){const s=t.type==="plain_scalar"?(0,e.b6)(t):(0,e.b6)(t).slice(1,-1);return t.type==="double_quote_scalar"?s.replace(/(\\\n[ \t]*(?!\s))|\\(")|(\\.)|[ \t\n]+/gs,(f,E,F,st)=>E?
"":F??st??ke(f)):(t.type==="plain_scalar"?s:s.replaceAll("''","'")).replaceAll("\\","\\\\").replace(/[ \t\n]+/g,ke)}function Mn(t){const s=ve(t);return t.type==="plain_scalar"&&kn.test(s)&&!vn.test(s)?
s:`"${s}`}const En=({source:t,start:s})=>s-t.lastIndexOf(`
`,s)-1;function Sn(t){const{source:s,start:l}=t,[f="",E]=/^.[-+]?(\d)?[-+]?/.exec((0,e.b6)(t))??[],F=s.indexOf(`
`,l)+1||s.length,st=s.slice(F,t.end+An(/[ \t\n]*\n/y,s,t.end).length).split(`
`),_t=E?En(t.parent?.parent??t)+Number(E):st.find(bt=>/[^ ]/.test(bt))?.search(/[^ ]/)??1/0,pt=[(0,e.eo)(t,f.charAt(0),{start:l,end:l+f.length},f)];let[tt,ut,ot]=[F,"",!1];for(const bt of st){const[Ct,
Me]=[bt.slice(_t),pt.at(-1)],Ee=f.startsWith(">")&&/^[^ \t]/.test(Ct),de={start:tt+_t,end:tt+bt.length};Ee&&ot?Object.assign(Me,{end:de.end,spelling:`${Me.spelling} ${Ct}`}):Ct!==""&&pt.push((0,e.eo)(
t,"string_scalar",de,`"${ut}${Ct}`)),[tt,ut,ot]=[de.end+1,Ct===""?`${ut}
`:"",Ee]}f.includes("+")&&(pt.at(-1).spelling+=ut),(0,e.uq)(t,pt)}function An(t,s,l){return t.lastIndex=l,t.exec(s)?.[0]??""}function Tn(t){const s=(0,e.eo)(t,"block_sequence_item",t);return(0,e.uq)(s,
[(0,e.eo)(t,"-",{start:t.start,end:t.start+1},"-"),t]),s}function $n(t){if(we(t))t.spelling=Mn(t);else if(t.type==="block_scalar")Sn(t);else{if(!t.type.startsWith("flow_")||Oe(t))return;t.type==="flow\
_pair"?t.type="block_mapping_pair":t.source.startsWith("{{",t.start)?t.spelling=(0,e.b6)(t):t.children.length===2?t.spelling=t.type==="flow_mapping"?"{}":"[]":t.type==="flow_mapping"?t.type="block_map\
ping":(t.type="block_sequence",(0,e.uq)(t,t.children.map(s=>s.isNamed?Tn(s):s)))}}function Bt(t){const s=t.children.find(we);return s?ve(s):(0,e.b6)(t)}function me(t,s){const l=({children:[f]})=>f?.field===
"key"&&Bt(f)===s;return(0,e._9)(t?.children.find(Ke)?.children.find(l),"value")}function Bn(t){const s=t.type==="block_mapping_pair"?(0,e._9)(t,"key"):void 0;if(s)return{name:s,kind:"key",names:[Bt(s)]};
if(t.type==="block_sequence_item"){const E=t.children.at(-1)?.children.find(Ke);return E?{name:t,kind:"element",names:[(0,o.BB)(E.children,Bt)]}:null}if(t.parent?.type!=="document")return null;const[l,
f]=[me(t,"kind"),me(me(t,"metadata"),"name")];return l&&f?{name:f,kind:"element",names:[`[${Bt(l)} ${Bt(f)}]`]}:null}const Cn={grammar:"yaml",mustParseWhole:!0,isDirective:t=>/^#(?:cloud-config$|@[ a-z])/.
test(t),strings:(0,e.gK)(""),isOptional:t=>Kn(t)||t.type==="---"&&t.parent?.previous===null&&!!t.next&&!(0,e.uM)(t.parent,"..."),isGrouping:Oe,normalise:$n,bodies:(0,e.gK)("block_mapping block_sequenc\
e block_scalar"),blocks:(0,e.gK)(""),functions:(0,e.gK)(""),declared:Bn},Dn=[Ye,At,Tt,ae,ht,gn,ct,X,Ot,v,tn,Se,bn,Cn,Ut,wn,d];function Nn(t,s){const l=(0,D.Le)(t,s);return Dn.find(f=>f.grammar===l)}}),
41738:(function(xt,rt,M){M.d(rt,{_9:function(){return W},b6:function(){return D},di:function(){return et},eo:function(){return Q},fO:function(){return e},gK:function(){return H},uM:function(){return o},
uq:function(){return Y}});const D=x=>x.source.slice(x.start,x.end),W=(x,w)=>x?.children.find($=>$.field===w),o=(x,w)=>x?.children.find($=>$.type===w);function e(x){const w=x?.children.filter($=>$.isNamed);
return w?.length===1?w[0]:void 0}function et(x,w){w.parent=x,w.previous=x.children.at(-1)??null,w.next=null,w.previous&&(w.previous.next=w),x.children.push(w)}function Y(x,w){x.children=[];for(const $ of w)
et(x,$)}function Q({source:x},w,{start:$,end:m},b){const g=/^\w/.test(w);return{type:w,field:null,isNamed:g,start:$,end:m,parent:null,children:[],previous:null,next:null,source:x,spelling:b}}function H(x){
const w=new Set(x.match(/\S+/g));return Object.assign($=>!!$&&w.has($.type),{names:w})}}),39866:(function(xt,rt,M){M.d(rt,{In:function(){return nt},Rc:function(){return G},_X:function(){return b}});var D=M(
56916),W=M(81651),o=M(53231),e=M(78312);const et=/\.(?:md|mdx|markdown)$/i,Y=/\.(?:ini|cfg|conf|cnf|toml|service|timer|socket|desktop|repo|lock)$|(?:^|[/.])(?:\w*config|\w+rc|gitmodules|flake8|Pipfile)$/i,
Q=/^\[.*\](?=\s*(?:[#;]|$))/,H=/(?:^|[/.])(?:Docker|Container)file(?:[.-][\w.-]*)?$/i,x=/^FROM\s.*\S/,w=/\/\*(?<![^\s;{}(),]..)(?![./])|<!--/g,$=/^(?:\/\/|--(?![\w-]+:)|;|%\s|#(?!.*\{$))/,m=/^(?:[)\]]|\{$|\}[\s)\];,]*$|<\/|\$\$|(?:end\w*|fi|done|esac|begin|as|is|returns)\b(?!\s*[:=]))/i,
b=/^\s*(?:@\w[\w.]*(?:\(.*\))?|#?\[[A-Z].*\])\s*$/,g=1e3,N=20,z=String.raw`[\p{L}_$][\p{L}\p{N}_$.-]*`,at=(0,o.x)(String.raw`^\(?(?:@?[\w-]+\s+){0,6}?(?:${`def defp defmodule defmacro defn fn fun func\
 function sub proc procedure class struct enum interface trait
  object protocol extension module type message service rpc model table view index trigger const let val var`.split(/\s+/).join("|")})\s+(?:(?:class|func|var|if not exists)\s+)?["'\x60]?(${z})`,"iu"),
v=(0,o.x)(String.raw`^(?:- |[\w<>,?*&[\]]+\s+){0,6}["'.#*&]?(${z})["']?\s*([({=:]|[?+]=|$)`,"u"),U=/^(?:return|if|else|elif|while|for|switch|case|throw|await|new|import|use|yield)\b(?!\s*[:=])/;class G{lines;isMarkdown;comments;header;sections;constructor(y,d){
const h=d.startsWith("\uFEFF")?1:0;this.lines=d.slice(h).split(`
`),this.isMarkdown=et.test(y);const k=this.isMarkdown?dt(this.lines):this.lines;this.comments=this.isMarkdown?Ot(" ".repeat(h)+k.join(`
`),/<!--/g):Ot(d,w),this.header=Y.test(y)?Q:H.test(y)?x:null,this.sections=(0,D.Oo)(()=>this.findSections(k,h))}findSections(y,d){const h=[];let[k,P]=[d,null];for(const[S,K]of this.lines.entries()){const ct=this.
isInComment(k+V(K)+1),gt=this.isMarkdown?wt(y,S):mt(K,this.header);k+=K.length+1,K.trim()!==""&&(typeof gt=="object"&&!ct?P=Z(h,P,S+1,gt):this.isMarkdown&&P&&(P.lastLine=S+1))}for(const{parent:S,lastLine:K}of h.
toReversed())S&&(S.lastLine=Math.max(S.lastLine,K));return h}headersAbove({start:y,end:d}){let h=y;for(;h<d&&this.lines[h-1]?.trim()==="";)h++;if(!this.isMarkdown&&!this.header&&J(this.lines[h-1]??"")&&
this.comments.length===0)return[];const k=this.sections(),P=[],S=k[(0,W.v)(k.length,K=>k[K].line>h)-1];for(let K=S??null;K;K=K.parent)K.line<h&&K.lastLine>=h&&P.push({line:K.line,text:K.text});return P.
reverse()}headerBefore(y){const d=this.sections(),h=(0,W.v)(d.length,P=>d[P].line>=y);let k=d[h-1]??null;for(;k&&k.parent!==d[h]?.parent;)k=k.parent;return k&&{line:k.line,text:k.text}}isInComment(y){
const{comments:d}=this,h=d[(0,W.v)(d.length,k=>d[k].end>y)];return h!==void 0&&h.start<y}extentsOf(y){if(this.isMarkdown){const S=q(y);return this.sections().filter(({text:K})=>q(K)===S).map(K=>this.extentOf(
K))}const d=(0,e.OD)(y),h=d.at(-1);if(h===void 0)return[];const k=this.sections().filter(S=>S.text.includes(h)&&ht(S).at(-1)===h),P=k.map((S,K)=>({...this.extentOf(S,k[K+1]?.line),names:Mt(S),isPrototype:!Kt(
S)}));return(0,e.eY)(P,d).map(({start:S,end:K})=>({start:S,end:K}))}extentOf({line:y,lastLine:d,text:h,level:k},P=1/0){let[S,K]=[y,d];if(k<0)return{start:S,end:K};for(;b.test(this.lines[S-2]??"");)S--;
const ct=K===y&&(/[({]$/.test(h)||!/[=:]|[;,}]$/.test(h));for(;ct&&K+1<P&&this.lines[K]?.trim()&&V(this.lines[K]??"")>=k;)K++;return{start:S,end:K}}}function Z(C,y,d,h){const{level:k,text:P,goesOn:S}=h;
let K=y;for(;K&&K.level>k;)K=K.parent;if(K?.level===k){if(S)return Object.assign(K,{lastLine:d});K=K.parent}const ct={line:d,text:P,level:k,lastLine:d,parent:K};return C.push(ct),ct}function J(C){const y=mt(
C,null);return typeof y=="object"&&y.text!==""&&y.level===0&&!y.goesOn}const V=C=>C.length-C.trimStart().length,nt=C=>V(C)+(/^\s*-(?:\s|$)/.test(C)?.5:0),q=C=>(C.toLowerCase().match(/[\p{L}\p{N}]+/gu)??
[C]).join("-");function Ot(C,y){const d=[];for(const{0:h,index:k}of C.matchAll(y)){if(k<(d.at(-1)?.end??0))continue;const P=h==="/*"?"*/":"-->",S=C.indexOf(P,k+2);d.push({start:k,end:S===-1?C.length:S+
P.length})}return d}function mt(C,y){const d=C.trim().slice(0,g);if($.test(d))return"remark";const[h]=y?.exec(C.slice(0,g))??[];return h?{level:-1,text:y===x?h.replace(/^.* AS /i,"FROM ").replace(/[:@].*/,
""):h}:{level:nt(C),text:d,goesOn:m.test(d)}}function dt(C){const y=h=>" ".repeat(h.length);let d;return C.map((h,k)=>{const[,P,S=""]=/^\s*(`{3,}|~{3,}|---)(.*)/.exec(h)??[];if(d!==void 0)P?.startsWith(
d)&&S.trim()===""&&(d=void 0);else if(P&&(P==="---"?k===0:!S.includes("`")))d=P;else return h.replace(/`[^`]*`/g,K=>K.replace("<!--",y));return y(h)})}function wt(C,y){const d=C[y]?.slice(0,g)??"",[,h,
k=""]=/^ {0,3}(#{1,6})(\s.*|$)/s.exec(d)??[];if(h)return{level:h.length-7,text:k.replace(/\s#+\s*$/,"").trim()};const[,P]=/^ {0,3}(=+|-{2,})\s*$/.exec(C[y+1]??"")??[];return P&&/^ {0,3}[^\s>|*+=-]/.test(
d)?{level:P.startsWith("=")?-6:-5,text:d.trim()}:"remark"}const Kt=({text:C,line:y,lastLine:d})=>d>y||at().test(C);function ht(C){const{text:y,level:d}=C;if(d<0)return y.match(/[\p{L}\p{N}_$-]+/gu)??[];
if(U.test(y))return[];const[,h="",k]=at().exec(y)??v().exec(y)??[];return(k==="("||k==="")&&!Kt(C)&&!/\{|=>/.test(y)?[]:(0,e.OD)(h)}const Mt=C=>{const y=[];for(let d=C;d&&y.length<N;d=d.parent)y.push(
ht(d));return y.reverse().flat()}}),26180:(function(xt,rt,M){M.d(rt,{DQ:function(){return W},Dx:function(){return e},Z9:function(){return Q}});var D=M(81651);class W{texts;starts;ends;constructor(x,w,$){
this.texts=x,this.starts=new Uint32Array(w),this.ends=new Uint32Array($)}get length(){return this.texts.length}overlapping(x){const w=(0,D.B)(this.ends,x.start+1);return{start:w,end:Math.max(w,(0,D.B)(
this.starts,x.end))}}within(x){const w=(0,D.B)(this.starts,x.start);return{start:w,end:Math.max(w,(0,D.B)(this.ends,x.end+1))}}offsetsOf({start:x,end:w}){return{start:this.starts[x]??0,end:this.ends[w-
1]??0}}offsetsAt(x){return this.offsetsOf({start:x,end:x+1})}slice(x,w){return this.texts.slice(x,w).join("\0")}}function o(H,x,w,$=m=>m){const[m,b,g]=[[],[],[]];for(const{start:N,end:z}of x)for(const{
0:it,index:at}of $(H.slice(N,z)).matchAll(w))m.push(it),b.push(N+at),g.push(N+at+it.length);return new W(m,b,g)}function e(H){return o(H,[{start:0,end:H.length}],/(?<![^\n])[^\n]*\S/g)}const et=/^(?:[ru]?(?:'''|"""|'|")|\/\*+!?|\/\/+!?|#+)|(?:'''|"""|'|"|\*\/)$/gi,
Y=/(?<=\n)[ \t]*\*+(?!\S)/g;function Q(H,x){const w=$=>" ".repeat($.length);return o(H,x,/\S+/g,$=>($.startsWith("/*")?$.replace(Y,w):$).replace(et,w))}})};
