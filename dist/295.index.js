"use strict";exports.id=295,exports.ids=[295],exports.modules={40295:(function(xt,rt,S){S.d(rt,{Ep:function(){return ee},sL:function(){return Wt},ST:function(){return Gt},wM:function(){return At},W4:function(){return Ut},
BR:function(){return Pt},S$:function(){return se},TA:function(){return Tt},jX:function(){return ie},k8:function(){return zt},zo:function(){return re}});var D=S(56916),F=S(42532),o=S(81651),e=S(84055),
nt=S(78312),G=S(41738);const J=new Set(["module","exports","this"]),Y=new Set(["__init__","__post_init__","constructor","initialize","__construct"]),x=300;function w(a,{qualifiers:n,isInFunction:i,isInList:r}){
const{kind:c}=a,u=c==="constructed";if(u&&!Y.has(n.at(-1)?.names.at(-1)??"")||i&&!u&&c!==void 0&&c!=="scope")return null;const f=a.names??$(a);if(f.length===0)return null;const T=u?n.slice(0,-1):n,_=c===
"key"||c==="element",k=T.filter(W=>W.kind!=="element"&&(_||W.kind!=="key")),P=[...T.flatMap(W=>W.names),...f];if(P.reduce((W,L)=>W+L.length+1,0)>x)return null;const E=k.length===T.length&&c!=="element",
A=a.names??f.filter(W=>!J.has(W)),[j,X]=c==="element"?[f.slice(0,-1),f.slice(-1)]:[[],A];return{names:P,shortNames:E?P:[...k.flatMap(W=>W.names),...c==="element"?j:f],qualifiers:[...T,...j.length>0?[{
names:j,kind:"key"}]:[],{names:X,kind:c}],isOnlySymbol:u||c==="key"&&r}}function $({owner:a,name:n}){const i=[a,n].flatMap(r=>r?(0,nt.OD)((0,G.b6)(r)):[]);for(;i.length>1&&J.has(i[0]??"");)i.shift();return i}
function m(a,n){let i=b(a,n);const r=g(i,n);for(;i.previous&&n.attributes?.(i.previous);)i=i.previous;return{start:i.start,undecorated:r}}function b(a,n){const{parent:i}=a,r=a.next?.type!==","&&a.previous?.
type!==","&&i?.children.at(-1)?.type!==")";return i&&r&&n.wrappers?.(i)?b(i,n):a}function g(a,n){for(const i of a.children){if(n.attributes?.(i))continue;const r=g(i,n);if(r<i.end)return r}return a.children.
length===0?a.start:a.end}var N=S(8780),z=S(73024),st=S(16830);const at=2**20,M=4e5,U=500,H=.1,Z={initial:512,maximum:4096},V=65535,q=process.getBuiltinModule,it=a=>q("node:zlib").brotliDecompressSync(
(0,z.readFileSync)((0,st.Wm)(a)));async function tt(){const a=(0,st.Wm)("web-tree-sitter.cjs"),n=q("node:module").createRequire(a),i=n(a);delete n.cache[n.resolve(a)];const r=it("web-tree-sitter.wasm.\
br");return q("node:v8").setFlagsFromString("--no-wasm-tier-up --no-wasm-dynamic-tiering"),await i.Parser.init({wasmBinary:r,wasmMemory:new WebAssembly.Memory(Z),printErr:()=>{}}),i}function ht(){const a=(0,D.
Oo)(tt);return(0,D.HK)(async({grammar:n})=>{const{Language:i,Parser:r}=await a(),c=await i.load(it(`tree-sitter-${n}.wasm.br`));return new r().setLanguage(c)})}let _t=ht();async function Ot(a,n,i){if(a.
length>at)return{unparsed:{kind:"character",limit:at}};const r=_t,c=await r(n);if(r!==_t)return Ot(a,n,i);const u=n.prepare?.(a)??a;let f=100+u.length*H,T;try{T=c.parse(u,null,{progressCallback:()=>--f<
0})}catch{return _t=ht(),{unparsed:{kind:"syntax"}}}if(c.reset(),T===null)return{unparsed:{kind:"steps"}};const _=kt(T,u,n);return"unparsed"in _?_:i(_)}function kt(a,n,i){const r=a.rootNode.descendantCount>
M;if(r||i.mustParseWhole&&a.rootNode.hasError)return a.delete(),{unparsed:r?{kind:"node",limit:M}:{kind:"syntax"}};const c=a.walk(),u=wt(c,{source:n,language:i,hasErrors:a.rootNode.hasError,types:a.language.
types});return a.rootNode.hasError&&"errors"in u&&u.errors.length===0&&!i.hidesSemicolons&&u.errors.push(gt(a.rootNode)),c.delete(),a.delete(),u}function gt(a){const n=a.children.find(i=>i.hasError);return n?
gt(n):{start:a.startIndex,end:a.endIndex}}function wt(a,{source:n,language:i,hasErrors:r,types:c}){const u=[],f=[],T=[];let _=!1;function k(A){return A.isNamed?A.type==="identifier"?!1:r||!i.strings(A)||
/[{`$]/.test((0,G.b6)(A)):A.end-A.start>2}function P(A,j){const X=a.nodeTypeId,W=T[X]??a.nodeIsNamed;T[X]=W;const L={type:c[X]??"ERROR",field:W&&a.currentFieldName||null,isNamed:W,start:a.startIndex,end:a.
endIndex,parent:A,children:[],previous:A?.children.at(-1)??null,next:null,source:n,spelling:void 0};if(r&&(X===V||a.nodeIsMissing)&&f.push({start:L.start,end:L.end}),L.isNamed&&L.type.endsWith("commen\
t")){const ut=n.slice(L.start,L.end).trimEnd();if(!(L.start===0&&ut.startsWith("#!"))&&!i.isDirective?.(ut,()=>vt(L))){u.push({start:L.start,end:L.start+ut.length});for(const{start:ae,end:oe,spelling:ce}of i.
annotationsIn?.(ut)??[])(0,G.di)(L,(0,G.eo)(L,"annotation",{start:L.start+ae,end:L.start+oe},ce));if(L.children.length===0)return L}else L.spelling=ut.replace(/^\/\/ \+/,"//+")}else if(k(L)&&a.gotoFirstChild()){
_||=j===U;for(let ut=!_;ut;ut=!_&&a.gotoNextSibling())P(L,j+1);a.gotoParent()}return L.previous&&(L.previous.next=L),A?.children.push(L),L}const E=P(null,0);return _?{unparsed:{kind:"depth",limit:U}}:
{root:E,comments:u,errors:f}}function vt({source:a,end:n}){const i=/\s?(?:\/\/.*\n){0,100}/y;return i.lastIndex=n,i.test(a),a.slice(i.lastIndex,i.lastIndex+20)}const C=8,[y,d,h,v,R]=[0,1,2,3,4],B=[],K=new Map,
lt=()=>new Map;function mt({type:a,field:n,isNamed:i}){const r=(0,D.kY)(K,a,lt);return r.has(i&&n)||r.set(i&&n,B.push({type:a,field:n,isNamed:i})-1),r.get(i&&n)}const dt=new Map;class yt{source;numbers;spellings;constructor(n,i,r){
this.source=n,this.numbers=i,this.spellings=r}static of(n){const i=[],r=new Map,c=u=>{const f=i.length;u.spelling!==void 0&&r.set(f,u.spelling),i.push(mt(u),u.start,u.end,0),u.children.forEach(c),i[f+
v]=i.length-f};return c(n),new yt(n.source,new Int32Array(i),r)}static joined(n,i){const r=i.map(({tree:k,by:P,start:E,end:A})=>{const j=X=>k.root.children.find(W=>W.start>=X)?.at??k.numbers.length;return{
tree:k,by:P,from:j(E),to:j(A)}}),c=new Int32Array(r.reduce((k,{from:P,to:E})=>k+E-P,R)),u=new Map;let f=R;for(const{tree:k,by:P,from:E,to:A}of r){for(const[j,X]of k.spellings)j>=E&&j<A&&u.set(j-E+f,X);
c.set(k.numbers.subarray(E,A),f);for(const j=f+A-E;f<j;f+=R)c[f+d]=c[f+d]+P,c[f+h]=c[f+h]+P}const[T,_]=[i[0],i.at(-1)];return c.set([mt(T.tree.root),T.tree.root.start+T.by,_.tree.root.end+_.by,f]),new yt(
n,c,u)}get root(){const n=dt.get(this)??new Et(this,0,null,null);dt.delete(this),dt.set(this,n);const[i]=dt.keys();return i&&dt.size>C&&dt.delete(i),n}}class Et{tree;at;parent;previous;type;field;isNamed;start;end;source;spelling;next=null;#t;constructor(n,i,r,c){
this.tree=n,this.at=i,this.parent=r,this.previous=c;const{numbers:u}=n;({type:this.type,field:this.field,isNamed:this.isNamed}=B[u[i+y]]),this.start=u[i+d],this.end=u[i+h],this.source=n.source,this.spelling=
n.spellings.get(i),c&&(c.next=this)}get children(){if(this.#t)return this.#t;const{tree:n}=this,i=c=>c+n.numbers[c+v],r=[];for(let c=this.at+R;c<i(this.at);c=i(c))r.push(new Et(n,c,this,r.at(-1)??null));
return this.#t=r,r}}const Ct=(0,G.gK)("( ) { }"),Yt=/^(?:[;|&(){}<>`]+|[$<>]\(+)$/;function Mt(a,n){return Ot(a,n,i=>{const r=new Ht(i,n);return r.visit(i.root,{qualifiers:[],definition:null,block:null,
isInFunction:!1,isInList:!1}),new e.C(n,yt.of(i.root),r.finish())})}class Ht{language;parts;source;comments;shared=(0,D.HK)(n=>n);opening=[];position=0;constructor({root:n,comments:i,errors:r},c){this.
language=c,this.source=n.source,this.comments=i;const u={texts:[],starts:[],ends:[],opens:[],closes:[],edges:[]};this.parts={...u,definitions:[],symbols:[],blocks:[],comments:[...i],errors:r}}get count(){
return this.parts.texts.length}finish(){return this.addTextBefore(this.source.length),this.parts}visit(n,i){const{language:r}=this;this.addTextBefore(n.start),r.normalise?.(n);const c=r.isDocstring?.(
n);c&&this.parts.comments.push({start:n.start,end:n.end});const u=this.count,f=n.isNamed?this.enterDefinition(n,i):null,T=f?.inner??i,_=r.strings(n)?[n]:r.piecesOf?.(n);c||r.isOptional(n)?this.position=
n.end:n.spelling!==void 0?this.add(n.spelling,n):_?this.addString(_,T):n.children.length>0?this.visitParent(n,T):n.parent!==null&&!r.bodies(n)&&this.addLeaf(n),f?.definition&&this.endDefinition(f.definition,
n),n.isNamed&&this.count>u&&r.bodies(n.parent)&&this.markStatement(n,u)}visitParent(n,i){const{language:r}=this,c=this.count;let u=r.lists?.(n)&&!i.isInList?{...i,isInList:!0}:i;const f=r.functions(n),
T=n.children[0]?.type==="{"&&n.field===null&&r.bodies(n.parent),_=(f||T&&r.bodies(n))&&this.startBlock(n.type,"",i.block);_&&(_.isFunction=f,u={...u,block:_,isInFunction:f||i.isInFunction});const k=r.
isGrouping(n),P=r.blocks(n);k||this.opening.push(n.type);for(const E of n.children)if(k&&Ct(E))this.addTextBefore(E.start),this.position=E.end;else if(P&&E.isNamed){const A=this.startBlock(n.type,E.field??
"",u.block);this.visit(E,{...u,block:A}),A.end=this.count}else this.visit(E,u);this.addTextBefore(n.end),k||this.close(c),_&&(_.end=this.count)}close(n){this.count===n?this.opening.pop():this.parts.closes[this.
count-1]=(this.parts.closes[this.count-1]??0)+1}startBlock(n,i,r){const c={type:n,part:i,isFunction:!1,parent:r,start:this.count,end:this.count};return this.parts.blocks.push(c),c}markStatement(n,i){const{
edges:r,blocks:c,definitions:u}=this.parts,T=![c.at(-1),u.at(-1)].some(_=>_&&_.start>=i)||/^expression_statement$|^(?:lexical|variable)_declaration$/.test(n.type);r[i]=(r[i]??0)|e.K.startsStatement|(T?
e.K.startsSimple:0),r[this.count-1]=(r[this.count-1]??0)|e.K.endsStatement|(T?e.K.endsSimple:0)}enterDefinition(n,i){const r=this.language.declared(n),c=r&&w(r,i);if(!r||!c)return null;const{names:u,shortNames:f,
qualifiers:T,isOnlySymbol:_}=c;if(r.kind==="scope")return{inner:{...i,qualifiers:T}};const{start:k,undecorated:P}=m(n,this.language),E={names:u,shortNames:f,kind:r.kind,parent:i.definition,start:(0,o.
v)(this.count,A=>(this.parts.starts[A]??0)>=k),end:this.count,undecoratedStart:P,offsets:{start:k,end:n.end},isPrototype:r.kind==="prototype"};return this.parts.symbols.push(E),_?{inner:r.kind==="key"?
{...i,qualifiers:T}:i,definition:E}:(this.parts.definitions.push(E),{inner:{...i,qualifiers:T,definition:E},definition:E})}endDefinition(n,i){const r=n.undecoratedStart;n.undecoratedStart=(0,o.v)(this.
count,c=>(this.parts.starts[c]??0)>=r),n.end=this.count,n.offsets.end=i.start+this.source.slice(i.start,this.position).trimEnd().length}addLeaf(n){const i=(0,G.b6)(n);(n.isNamed?i.trim()!=="":i.length===
1&&i>" ")?this.add(i,n):this.add(i.replace(/[\s\0]+/g,""),n)}addString(n,i){const{language:r}=this,[c,u]=[n[0],n.at(-1)],f=A=>A.children.filter(j=>r.interpolations?.(j)),T=n.some(A=>f(A).length>0),_=this.
count;T&&this.opening.push(c.type);let[k,P,E]=["",c.start,""];for(const A of n){const j=r.quoted?.(A);E=j?`${j.prefix}"`:"'";let X=A.start+(j?.opening??0);for(const W of f(A)){k+=(0,N.tv)(this.source.
slice(X,W.start),j);const L=this.count===_&&W.start>P;this.add(k!==""||L?E+k:"",{start:P,end:W.start}),this.visit(W,i),[k,P,X]=["",W.end,W.end]}k+=(0,N.tv)(this.source.slice(X,A.end-(j?.closing??0)),j)}
u.end>P&&this.add(E+k,{start:P,end:u.end}),T&&this.close(_)}addTextBefore(n){if(n<=this.position||Dt(this.source,this.position,n))return;const{comments:i}=this;let r=this.position;for(let c=(0,o.v)(i.
length,u=>i[u].end>r);r<n;c++){const u=i[c],f=r,T=this.source.slice(r,Math.min(u?.start??n,n));for(const{0:_,index:k}of T.matchAll(/(?:(?!\\\n)\S)+/g))this.add(this.language.hidesSemicolons&&_===";"?"":
_,{start:f+k,end:f+k+_.length});r=u?.end??n}}add(n,{start:i,end:r}){const{parts:c}=this;if(n!==""){const u=this.language.spacesSeparateWords&&this.touchesWord(n,i)?"+":"";c.texts.push(this.shared(n)),
c.starts.push(i),c.ends.push(r),c.opens.push(this.opening.length===0?u:this.shared(u+this.opening.join(" "))),c.closes.push(0),c.edges.push(0),this.opening.length>0&&(this.opening=[])}this.position=r}touchesWord(n,i){
const{texts:r,ends:c}=this.parts;return this.source.slice(c.at(-1)??0,i).replaceAll(`\\
`,"")===""&&![n,r.at(-1)??";"].some(f=>Yt.test(f))}}function Dt(a,n,i){for(let r=n;r<i;r++)if(a.charCodeAt(r)>32)return!1;return!0}async function Nt(a,n){const{language:i}=n,r=a.length<=at&&!n.hasErrors&&
(i.prepare?.(a)??a),c=r?await qt(r,n):null;return r&&c?Xt(r,c):Mt(a,i)}async function qt(a,n){const i=n.tree.source,r=a.length-i.length,c=[0,...It(n),i.length],u=Zt(i,a),f=L=>Math.min((0,o.B)(c,L+1),c.
length-1)-1,[T,_]=[f(u.start),f(u.end)],k={start:c[T-1]??0,end:c[T]},P={start:c[_+1],end:c[_+2]??i.length};if(k.start===0&&P.end===i.length)return null;const E=await Mt(a.slice(k.start,P.end+r),n.language);
if("unparsed"in E||E.hasErrors)return null;const A={code:E,start:k.end-k.start,end:P.start+r-k.start,by:k.start},j=(0,F.Y)(St(A))>0&&Kt(n,k)===Kt(E,{start:0,end:A.start})&&Kt(n,P)===Kt(E,{start:A.end,
end:A.end+(0,F.Y)(P)})&&((0,F.Y)(P)===0||It(E).includes(A.end)),X={code:n,start:0,end:k.end,by:0},W={code:n,start:P.start,end:i.length,by:r};return j?[X,A,W].filter(L=>(0,F.Y)(L)>0):null}function Zt(a,n){
const i=Math.min(a.length,n.length);let[r,c]=[0,0];for(;r<i&&a.charCodeAt(r)===n.charCodeAt(r);)r++;for(;r+c<i&&a.charCodeAt(a.length-1-c)===n.charCodeAt(n.length-1-c);)c++;return{start:r,end:a.length-
c}}function It(a){const n=i=>{const r=a.within(i),c=i.source[i.start-1]===`
`&&!a.language.attributes?.(i.previous);return i.isNamed&&c&&r.start>0&&(0,F.Y)(r)>0};return a.root.children.filter(n).map(({start:i})=>i)}const St=({code:a,start:n,end:i})=>({start:(0,o.B)(a.starts,n),
end:(0,o.B)(a.starts,i)});function Kt(a,{start:n,end:i}){const r=a.root.children.filter(f=>f.start>=n&&f.start<i),c=St({code:a,start:n,end:i});return`${r.map(f=>`${f.type} ${f.start-n} ${f.end-n}`)} ${(0,F.
Y)(c)>0&&a.slice(c.start,c.end)}`}function Xt(a,n){const r={...{texts:[],starts:[],ends:[],opens:[],closes:[],edges:[]},definitions:[],symbols:[],blocks:[],comments:[],errors:[]};for(const u of n)Rt(r,
u);const c=n.map(({code:u,...f})=>({...f,tree:u.tree}));return new e.C(n[0].code.language,yt.joined(a,c),r)}function Rt(a,n){const{code:i,by:r}=n,c=St(n),u=a.texts.length-c.start;for(let _=c.start;_<c.
end;_++)a.texts.push(i.texts[_]),a.starts.push(i.starts[_]+r),a.ends.push(i.ends[_]+r),a.opens.push(i.opensAt(_)),a.closes.push(i.closesAt(_)),a.edges.push(i.edges[_]);const f=({start:_,end:k})=>({start:_+
r,end:k+r});for(const _ of i.commentsIn(n))a.comments.push(f(_));for(const _ of Lt(i.blocks,c,u).values())a.blocks.push(_);const T=Lt(i.symbols,c,u);for(const _ of T.values())_.undecoratedStart+=u,_.offsets=
f(_.offsets),a.symbols.push(_);for(const _ of i.definitions){const k=T.get(_);k&&a.definitions.push(k)}}function Lt(a,n,i){const r=new Map;for(const c of a){const u=c.parent&&r.get(c.parent);(c.parent?
u!==void 0:c.start>=n.start&&c.start<n.end)&&r.set(c,{...c,parent:u,start:c.start+i,end:c.end+i})}return r}var Qt=S(98842),Jt=S(39866),Vt=S(26180),te=S(7757);const ee=a=>a.code!==null,ne=new WeakMap;async function Pt(a,n,i){
const r=(0,Qt.e)(a,n.text);if(!r)return{path:a,file:n,code:null};const c=await(0,D.kY)(ne,n,()=>i?.code?.language===r?Nt(n.text,i.code):Mt(n.text,r));return"unparsed"in c?{path:a,file:n,code:null,...c}:
{path:a,file:n,code:c}}async function se(a,n,i){const r=await(0,te.q)(a,n);return"text"in r?Pt(n,r,i):null}const jt=2**23,Wt=(0,D.cv)(({text:a})=>(0,Vt.Dx)(a.length>jt?"":a)),Ft=new WeakMap,Ut=({path:a,
file:n})=>n.text.length>jt?null:(0,D.kY)(Ft,n,()=>new Jt.Rc(a,n.text));function ie({code:a,file:n,span:i}){const r=At(n,i);return a?.parses(r)?(0,F.Y)(a.overlapping(r))>0?"code":(0,F.Y)(a.words().overlapping(
r))>0?"words":"lines":"lines"}function zt({code:a,file:n},i){return i==="lines"?Wt(n):i==="words"?a?.words()??null:a}function At(a,{unit:n,start:i,end:r}){return n==="lines"?{start:a.offsetOfLine(i-1),
end:a.offsetOfLine(r)-1}:{start:a.offsetOfCharacter(i),end:a.offsetOfCharacter(r)}}function Tt(a,n,i){const[r,c]=[a.characterAtOffset(n.start),a.characterAtOffset(n.end)];return i==="characters"?{unit:i,
start:r,end:c}:Gt(a,{unit:"characters",start:r,end:c})}function Gt(a,n){const{start_line:i,end_line:r}=a.linesOf(n);return{unit:"lines",start:i,end:r}}const re=(a,n)=>At(a,Tt(a,n,"lines"))}),84055:(function(xt,rt,S){
S.d(rt,{C:function(){return Y},K:function(){return G}});var D=S(56916),F=S(42532),o=S(81651),e=S(78312),nt=S(26180);const G={startsStatement:1,endsStatement:2,startsSimple:4,endsSimple:8};function J($,m){
let b=$[(0,o.v)($.length,g=>$[g].start>m.start)-1]??null;for(;b&&!(0,F.g)(b,m);)b=b.parent;return b}class Y extends nt.DQ{language;tree;definitions;words;symbols;comments;blocks;opens;closes;edges;errors;byName;constructor(m,b,g){
super(g.texts,g.starts,g.ends),this.language=m,this.tree=b,this.opens=g.opens,this.closes=new Uint16Array(g.closes),this.edges=new Uint8Array(g.edges),this.definitions=g.definitions,this.symbols=g.symbols,
this.blocks=g.blocks,this.errors=g.errors;const N=g.comments.toSorted((z,st)=>z.start-st.start);this.comments=N,this.words=w(b.source,N),this.byName=x(g.symbols)}get root(){return this.tree.root}nodeAround(m){
let b=this.root;for(;;){const{children:g}=b,N=g[(0,o.v)(g.length,z=>g[z].start>m.start)-1];if(!N||!(0,F.g)(N,m))return b;b=N}}get hasErrors(){return this.errors.length>0}slice(m,b){let g=this.texts[m]??
"";for(let N=m+1;N<b;N++)g+=`\0${this.closes[N-1]}${this.opens[N]}\0${this.texts[N]}`;return g}opensAt(m){return this.opens[m]??""}closesAt(m){return this.closes[m]??0}isAt(m,b){return((this.edges[m]??
0)&G[b])!==0}parses(m){return!this.errors.some(({start:b,end:g})=>b<=m.end&&g>=m.start)}commentsIn({start:m,end:b}){const g=N=>(0,o.v)(this.comments.length,z=>this.comments[z].start>=N);return this.comments.
slice(g(m),g(b))}isCommentOrString(m){if((0,F.Y)(this.within(m))>0)return!1;const{comments:b}=this,g=b[(0,o.v)(b.length,st=>b[st].end>m.start)],{start:N,end:z}=this.overlapping(m);return g!==void 0&&g.
start<m.end||z>N&&/["'`]/.test(this.texts[N]??"")}named(m){return this.byName().get(m??"")??[]}definitionAround(m){return J(this.definitions,m)}definitionOf(m){const b=this.definitionAround(m);return b?.
end===m.end&&m.start<=b.undecoratedStart?b:null}blocksAround(m){const b=[];for(let g=J(this.blocks,m);g;g=g.parent)b.push(g);return b}}const x=$=>(0,D.Oo)(()=>{const m=new Map;for(const b of $){const g=[
b.names,b.shortNames].map(N=>N.at(-1)??"");for(const N of new Set([...g,...g.flatMap(z=>(0,e.Hn)(z).slice(-1))]))(0,D.kY)(m,N,()=>[]).push(b)}return m}),w=($,m)=>(0,D.Oo)(()=>(0,nt.Z9)($,m))}),8780:(function(xt,rt,S){
S.d(rt,{BB:function(){return at},KT:function(){return g},L:function(){return m},Ol:function(){return b},UF:function(){return o},YP:function(){return w},ax:function(){return x},dS:function(){return z},
qZ:function(){return N},tv:function(){return $},vD:function(){return nt},y$:function(){return e}});var D=S(41738);const F=(0,D.gK)(") ] } >"),o=M=>M.type===","&&F(M.next)&&M.previous?.isNamed===!0,e=M=>M.
parent?.children.find(U=>U.type===",")===M,nt=M=>M.type==="parenthesized_expression"&&(0,D.fO)(M)!==void 0,G=/binary|unary|_operator$|await|^(?:as|satisfies|is|is_pattern|instanceof|cast|ternary|conditional|error_suppression|range|update|sizeof|delete)_expression$|^(?:print_intrinsic|rescue_modifier|type_assertion|(?:union|intersection)_type)$/,
J=M=>!!M&&G.test(M.type),Y=(0,D.gK)(`call_expression invocation_expression instantiation_expression non_null_expression
  update_expression postfix_unary_expression member_access_expression element_access_expression
  conditional_access_expression`);function x(M,U=""){const[H,Z]=[(0,D.gK)(M),(0,D.gK)(U)],V=q=>!!q?.children.some(it=>!it.isNamed&&H(it));return q=>{const it=(0,D.fO)(q);let tt=q.parent;for(;tt?.type.
startsWith("parenthesized");)tt=tt.parent;return tt?.type==="constant_pattern"&&(tt=tt.parent),J(it)?Y(tt)||J(tt)&&(V(tt)||V(it)):Z(it)&&J(tt)}}function w(M,U){const[H,Z]=[(0,D.gK)(M),(0,D.gK)(U)];return V=>{
if(!Z(V.parent)||V.previous!==null)return!1;for(let q=(0,D.fO)(V);Z(q);q=q?.children[0])if(q?.children.some(H))return!0;return!1}}function $(M,U){const H=U?.escapesQuotes?M.replace(/\\(['"])|(\\.)/gs,
"$1$2"):M;return U?.doublesBraces?H.replace(/([{}])\1/g,"$1"):H}function m(M){return U=>{const H=(0,D.b6)(U);return/^['"]/.test(H)&&!M.test(H)?{prefix:"",opening:1,closing:1,escapesQuotes:!1}:null}}function b(M,U){
return M?{name:M,kind:U}:null}function g(M,U){const H=(0,D.gK)(M);return Z=>H(Z)?b((0,D._9)(Z,"name"),U):null}const N=M=>(0,D.b6)(M).replace(/^:?(['"`])(.*)\1$|^:/s,"$2"),z=M=>M?{name:M,kind:"key",names:[
N(M)]}:null,st=["name","id","key","sid"];function at(M,U){const H=M.map(({children:V})=>V.length===3?U(V[0]).toLowerCase():""),Z=st.map(V=>M[H.indexOf(V)]?.children[2]).find(Boolean);return`[${Z&&!(0,D.
b6)(Z).includes(`
`)?U(Z):""}]`}}),98842:(function(xt,rt,S){S.d(rt,{e:function(){return Pn}});var D=S(92652),F=S(56916),o=S(8780),e=S(41738);const nt=(0,e.gK)("function_definition lambda_expression"),G=(0,e.gK)("initia\
lizer_list enumerator_list"),J=(0,e.gK)("class_specifier struct_specifier union_specifier enum_specifier"),Y=(0,e.gK)("function_definition declaration field_declaration type_definition"),x=(0,e.gK)("a\
rgument_list call_expression decltype"),w=(0,o.ax)("delete","assignment_expression"),$=(0,o.KT)("preproc_def preproc_function_def alias_declaration concept_definition"),m=/\w*"(?:\\.|[^"\\])*"\w*|\w*'(?:\\.|[^'\\])*'|\/\/.*|[\w.]+|[-+*/%&|^<>=!#:]+|\S/gs;
function b(t){const s=(0,e.fO)(t);return s?.type==="qualified_identifier"||!!(0,e.uM)(s,".*")||x(t.parent)}const g=(0,F.cv)(t=>new Set(t.source.match(/(?<=#[ \t]{0,40}define[ \t]{1,40})\w+/g)));function N(t,s){
return t.type==="identifier"?s.has((0,e.b6)(t))||/^_*[A-Z][A-Z\d_]*$/.test((0,e.b6)(t)):t.type.endsWith("_expression")&&t.type!=="parenthesized_expression"&&t.children.some(p=>N(p,s))}function z(t){const s=(0,e.
fO)(t),l=t.parent?.type.endsWith("_expression")??!1,p=s.type==="identifier";if(p&&l&&t.parent?.type!=="assignment_expression")return!0;let O=t;for(;O.parent;)O=O.parent;return(p||l)&&N(s,g(O))}function st({
parent:t}){if(t?.type!=="return_statement"&&t?.type!=="init_declarator")return!1;let s=t.parent;for(;s&&t.type==="return_statement"&&!nt(s);)s=s.parent;const l=((0,e._9)(s,"body")??(0,e._9)(s,"declara\
tor"))?.start;return!!s&&/decltype\s*\(\s*auto/.test(s.source.slice(s.start,l))}function at(t){if(t.type==="namespace_definition")return(0,o.Ol)((0,e._9)(t,"name"),"scope");if(J(t))return(0,e._9)(t,"b\
ody")?(0,o.Ol)((0,e._9)(t,"name")):null;if(t.type==="enumerator")return(0,o.Ol)((0,e._9)(t,"name"),"member");if(t.type==="initializer_pair")return(0,o.dS)((0,e.uM)(t.children[0],"field_identifier"));if(!Y(
t))return $(t);let s=(0,e._9)(t,"declarator"),l=!1;for(;s?.type.endsWith("_declarator");)l||=s.type==="function_declarator",s=(0,e._9)(s,"declarator")??(0,e.fO)(s);return t.type==="function_definition"||
t.type==="type_definition"?(0,o.Ol)(s):(0,o.Ol)(s,l?"prototype":"variable")}const M={grammar:"cpp",strings:(0,e.gK)("string_literal raw_string_literal char_literal"),isOptional:t=>(0,o.UF)(t)&&G(t.parent),
isGrouping:t=>(0,o.vD)(t)&&![b,w,z,st].some(s=>s(t)),normalise(t){if(t.type!=="preproc_arg"||!(0,e.uM)(t.parent,"#define")||(0,e.b6)(t).includes('R"'))return;const s=(0,e.b6)(t).replaceAll(`\\
`,"").match(m)??[];t.spelling=s.filter(l=>!l.startsWith("//")).join(" ")},bodies:(0,e.gK)("translation_unit compound_statement declaration_list field_declaration_list case_statement"),blocks:(0,e.gK)(
`if_statement for_statement for_range_loop while_statement do_statement try_statement catch_clause
    switch_statement preproc_if preproc_ifdef preproc_elif preproc_else`),functions:nt,declared:at,lists:t=>t.type==="initializer_list"&&t.parent?.type==="initializer_list",wrappers:(0,e.gK)("template\
_declaration"),attributes:(0,e.gK)("attribute_specifier attribute_declaration ms_declspec_modifier")},U=(0,o.KT)(`class_declaration interface_declaration struct_declaration enum_declaration
  record_declaration delegate_declaration method_declaration constructor_declaration property_declaration
  event_declaration local_function_statement`),H=(0,o.ax)("is as ..","assignment_expression"),Z=(0,e.gK)("field_declaration event_field_declaration"),V=(0,e.gK)("preproc_region preproc_endregion"),q=t=>t.
type==="preproc_pragma"&&!!(0,e.uM)(t,"warning"),it=(0,o.YP)("?",`conditional_access_expression member_access_expression element_access_expression
  invocation_expression postfix_unary_expression`),tt=t=>t.parent?.type==="cast_expression"&&(0,e.fO)(t)?.type==="prefix_unary_expression",ht={grammar:"c-sharp",strings:(0,e.gK)("string_literal raw_st\
ring_literal character_literal interpolated_string_expression"),isOptional:t=>(0,o.UF)(t)||V(t)||q(t),isGrouping:t=>(0,o.vD)(t)&&!H(t)&&!it(t)&&!tt(t),bodies:(0,e.gK)("compilation_unit block declarati\
on_list switch_section"),blocks:(0,e.gK)(`if_statement for_statement foreach_statement while_statement do_statement try_statement catch_clause
    finally_clause switch_statement using_statement lock_statement checked_statement unsafe_statement fixed_statement
    preproc_if preproc_elif preproc_else`),functions:(0,e.gK)(`method_declaration constructor_declaration destructor_declaration operator_declaration
    accessor_declaration local_function_statement lambda_expression anonymous_method_expression`),declared(t){if(t.type==="namespace_declaration")return(0,o.Ol)((0,e._9)(t,"name"),"scope");if(t.type===
"parameter"&&t.parent?.parent?.type==="record_declaration"||t.type==="enum_member_declaration")return(0,o.Ol)((0,e._9)(t,"name"),"member");if(!Z(t))return U(t);const l=(0,e.uM)((0,e.uM)(t,"variable_de\
claration"),"variable_declarator");return(0,o.Ol)((0,e._9)(l,"name"),"variable")},attributes:(0,e.gK)("attribute_list")},_t=(0,e.gK)(`source_file statement_list block field_declaration_list interface_\
type import_spec_list
  const_declaration var_spec_list type_declaration expression_case default_case type_case communication_case`),Ot=(0,e.gK)("const_spec var_spec"),kt=(0,o.KT)("field_declaration method_elem","member"),
gt=(0,o.KT)("function_declaration type_spec type_alias"),wt={grammar:"go",isDirective:(t,s)=>/^\/\/(?:go:|line |export |extern | ?\+[a-zA-Z])/.test(t)||/^import\s+"C"/.test(s()),strings:(0,e.gK)("inte\
rpreted_string_literal raw_string_literal"),isOptional:t=>(0,o.UF)(t)||t.type===";"&&_t(t.parent),isGrouping(t){const s=t.field==="result"?(0,e.fO)(t):t.parent?.field==="result"?t:void 0,l=s?.type==="\
parameter_declaration"&&(0,e.fO)(s.parent)===s;return(0,o.vD)(t)||l&&s.children.length===1},bodies:(0,e.gK)("source_file statement_list"),blocks:(0,e.gK)(`if_statement for_statement expression_switch_\
statement type_switch_statement select_statement
    expression_case type_case default_case communication_case defer_statement go_statement`),functions:(0,e.gK)("function_declaration method_declaration func_literal"),declared(t){if(Ot(t))return(0,o.
Ol)((0,e._9)(t,"name"),"variable");if(t.type==="keyed_element")return(0,o.dS)((0,e._9)(t,"key"));if(t.type!=="method_declaration")return gt(t)??kt(t);const s=(0,e._9)(t,"name");return s?{name:s,owner:(0,e.
_9)((0,e.fO)((0,e._9)(t,"receiver")),"type")}:null},lists:t=>t.type==="argument_list"||t.type==="literal_element"&&t.field===null,wrappers:(0,e.gK)("type_declaration const_declaration var_declaration"),
attributes:(0,e.gK)("comment")},vt=(0,e.gK)("identifier string_lit"),C=(0,e.gK)("attribute object_elem");function y(t){if(C(t))return(0,o.dS)(t.children[0]);if(t.type==="block")return{name:t,kind:"key",
names:t.children.filter(vt).map(o.qZ)};const s=t.parent?.type==="tuple"?t.children[0]:void 0;return s?.type!=="collection_value"?null:{name:t,kind:"element",names:[(0,o.BB)(s.children[0]?.children??[],
o.qZ)]}}const d={grammar:"hcl",strings:(0,e.gK)("string_lit quoted_template heredoc_template"),interpolations:(0,e.gK)("template_interpolation"),isOptional:({type:t,parent:s,next:l})=>t===","&&(s?.type===
"object"||l===null||l.type==="tuple_end"),isGrouping:({type:t,parent:s,previous:l,children:p})=>t==="expression"&&C(s)&&l!==null&&p.length===3&&p[0]?.type==="(",bodies:(0,e.gK)("body object tuple"),blocks:(0,e.
gK)(""),functions:(0,e.gK)(""),declared:y},h=(0,e.gK)(`program block class_body interface_body constructor_body enum_body_declarations
  switch_block_statement_group`),v=(0,o.KT)(`class_declaration interface_declaration enum_declaration record_declaration
  annotation_type_declaration method_declaration constructor_declaration compact_constructor_declaration`),R=(0,o.ax)("instanceof","assignment_expression"),B=(0,o.KT)("enum_constant annotation_type_el\
ement_declaration","member"),K=(0,e.gK)("field_declaration constant_declaration"),lt={grammar:"java",isDirective:t=>/\\u+00(?:0[ad]|2[af])/i.test(t),strings:(0,e.gK)("string_literal"),isOptional:t=>(0,o.
UF)(t)||t.type===","&&t.next?.type==="enum_body_declarations"||t.type===";"&&h(t.parent),isGrouping:t=>(0,o.vD)(t)&&!R(t)||t.type==="inferred_parameters"&&!!(0,e.fO)(t),bodies:h,blocks:(0,e.gK)(`if_st\
atement for_statement enhanced_for_statement while_statement do_statement try_statement
    try_with_resources_statement catch_clause finally_clause switch_expression switch_rule synchronized_statement
    static_initializer`),functions:(0,e.gK)("method_declaration constructor_declaration compact_constructor_declaration lambda_expression"),declared(t){return K(t)?(0,o.Ol)((0,e._9)((0,e._9)(t,"declar\
ator"),"name"),"variable"):t.type==="formal_parameter"&&t.parent?.parent?.type==="record_declaration"?(0,o.Ol)((0,e._9)(t,"name"),"member"):v(t)??B(t)},attributes:(0,e.gK)("annotation marker_annotatio\
n")},mt=(0,e.gK)(`function_declaration generator_function_declaration function_expression generator_function
  arrow_function method_definition`),dt=(0,e.gK)("object_type interface_body"),yt=(0,e.gK)("parenthesized_expression parenthesized_type"),Et=(0,o.YP)("optional_chain ?.","member_expression subscript_e\
xpression call_expression non_null_expression"),Ct=(0,e.gK)("union_type intersection_type"),Yt=(0,e.gK)("string function_expression generator_function class object"),Mt=(0,e.gK)("return throw yield us\
ing abstract accessor"),Ht=(0,o.ax)("as satisfies"),Dt=(0,e.gK)("as_expression satisfies_expression"),Nt=(0,e.gK)("await_expression unary_expression"),qt=(0,e.gK)("== != === !== & ^ | && || ?? ?"),Zt=(0,e.
gK)("&& ||"),It=(0,e.gK)("accessibility_modifier readonly"),St=(0,e.gK)("property_identifier string number"),Kt=(0,e.gK)("jsx_text html_character_reference"),Xt=(0,e.gK)("function_signature method_sig\
nature abstract_method_signature"),Rt=(0,e.gK)("identifier property_identifier private_property_identifier member_expression string"),Lt=(0,o.KT)(`function_declaration generator_function_declaration c\
lass_declaration method_definition
  abstract_class_declaration interface_declaration type_alias_declaration enum_declaration internal_module module`),Qt=new Map([["variable_declarator","name"],["public_field_definition","name"],["fiel\
d_definition","property"],["assignment_expression","left"],["pair","key"]]);function Jt({parent:t}){return t?.type==="for_statement"||t?.parent?.type==="for_statement"&&t.field!=="body"}const Vt=({parent:t,
previous:s})=>t?.type==="class_body"&&s!==null&&/^(?:static\s+)?(?:get|set|static)$/.test((0,e.b6)(s));function te(t){const{next:s,parent:l}=t;return s===null||s.type===";"?!1:(Mt(t)||s.type==="type_a\
rguments"&&l?.type==="generic_type")&&t.source.slice(t.end,s.start).includes(`
`)}function ee(t){const[s,l]=[t.parent,(0,e.fO)(t)],p=[s,l].map(I=>I?.type==="binary_expression"?I.children[1]:void 0);return p.some(Zt)&&p.some(I=>I?.type==="??")?!0:!(Dt(l)?qt(s?.children[1]):Dt(s)&&
Nt(l))&&Ht(t)}const ne=({parent:t})=>t?.type==="empty_statement"&&t.next?.type==="expression_statement"&&(0,e.fO)(t.next)?.type==="string";function Pt(t){return yt(t)?!(t.parent?.type==="expression_st\
atement"&&Yt((0,e.fO)(t)))&&!Et(t)&&!ee(t):t.type==="formal_parameters"?t.parent?.type==="arrow_function"&&!!(0,e.fO)(t):t.type==="required_parameter"?t.children.length===1:Ct(t)&&t.children.length===
2}function se(t){const s=[];let[l,p]=["",t.start];for(const O of t.children){if(Kt(O)||(l+=t.source.slice(p,O.start).split(`
`).map((et,pt)=>pt>0?et.replace(/^[ \t]+/,""):et).map((et,pt,ct)=>pt<ct.length-1?et.replace(/(?<![ \t])[ \t]+$/,""):et).filter(et=>et!=="").join(" "),p=O.end,O.type==="jsx_expression"&&O.children.length===
2))continue;if(O.type==="jsx_expression"&&/^\{(['"]) \1\}$/.test((0,e.b6)(O))){l+=" ";continue}const I=s.at(-1)?.end??O.start,Q=t.source.slice(I,O.start),ot=Q.trim()===""?0:Q.length-Q.trimStart().length,
ft={start:I+ot,end:I+(Q.trimEnd().length||Q.length)};l!==""&&s.push({...O,...ft,type:"jsx_text",children:[],spelling:`>${l}`}),s.push(O),l=""}t.children=s}function jt(t){const[s,...l]=t.children,[p,O]=s?.
children??[];!s||!p||!O||!Nt(s)||([t.type,s.type]=[s.type,t.type],[s.field,O.field]=[O.field,s.field],[s.start,s.end]=[O.start,t.end],(0,e.uq)(s,[O,...l]),(0,e.uq)(t,[p,s]))}function Wt(t){if(Xt(t))return(0,o.
Ol)((0,e._9)(t,"name"),"prototype");if(t.type==="property_signature")return(0,o.Ol)((0,e._9)(t,"name"),"member");if(t.parent?.type==="enum_body")return(0,o.Ol)((0,e._9)(t,"name")??t,"member");if(t.type===
"shorthand_property_identifier")return(0,o.dS)(t);if(t.parent?.type==="formal_parameters"&&t.children.some(It))return(0,o.Ol)((0,e._9)(t,"pattern"),"constructed");const s=Qt.get(t.type);if(s===void 0)
return Lt(t);const[l,p]=[(0,e._9)(t,s),t.children.at(-1)];return Rt(l)&&(mt(p)||p?.type==="class")?(0,o.Ol)(l):t.type==="pair"?St(l)?(0,o.dS)(l):null:l?.children[0]?.type==="this"?(0,o.Ol)((0,e._9)(l,
"property"),"constructed"):Rt(l)?(0,o.Ol)(l,"variable"):null}const Ft={grammar:"javascript",prepare:t=>t.replace(/^([ \t]*let[ \t]*)\n/gm,"$1 "),isDirective:t=>/^\/\/\/\s*<reference|^\/[/*][\s*]*(?:@(?:jsx|ts-(?:no)?check|ngInject|\w+-environment)|webpack[A-Z]\w+:)/.
test(t),strings:(0,e.gK)("string template_string template_literal_type regex"),interpolations:(0,e.gK)("template_substitution"),quoted:t=>t.type==="string"?{prefix:"",opening:1,closing:1,escapesQuotes:t.
parent?.type!=="jsx_attribute"}:null,isOptional:t=>t.type===";"&&!Jt(t)&&!Vt(t)&&!ne(t)||(0,o.UF)(t)||t.type===","&&dt(t.parent)||!t.isNamed&&t.previous===null&&Ct(t.parent)||t.type==="arguments"&&t.children.
length===2&&t.parent?.type==="new_expression",isGrouping:Pt,normalise(t){t.type==="jsx_element"&&se(t),t.type==="call_expression"&&jt(t),te(t)&&(t.spelling=`${(0,e.b6)(t)}
`),t.type==="string"&&(t.field==="key"||t.parent?.type==="property_signature")&&/^.[A-Za-z_$][\w$]*.$/.test((0,e.b6)(t))&&(t.spelling=(0,e.b6)(t).slice(1,-1))},bodies:(0,e.gK)("program statement_block\
 class_body switch_case switch_default"),blocks:(0,e.gK)(`if_statement for_statement for_in_statement while_statement do_statement try_statement catch_clause
    switch_statement switch_case switch_default with_statement`),functions:mt,declared:Wt,lists:(0,e.gK)("array arguments"),wrappers:(0,e.gK)(`export_statement lexical_declaration variable_declaration\
 expression_statement
    ambient_declaration`),attributes:(0,e.gK)("decorator")},Ut={...Ft,grammar:"typescript"},ie={...Ut,grammar:"tsx"},zt=(0,e.gK)("object array"),At=String.raw`"[^"\\\n]*(?:\\.[^"\\\n]*)*"?`,Tt=String.
raw`//.*(?:\n|$)|/\*[^*]*(?:\*(?!/)[^*]*)*(?:\*/|$)`,Gt=new RegExp(String.raw`${At}|${Tt}|,(?=(?:\s|${Tt})*[\]}])|(?<=\d[eE])\+`,"g");function re(t){return t.type==="pair"?(0,o.dS)((0,e._9)(t,"key")):
!zt(t)||t.parent?.type!=="array"?null:{name:t,kind:"element",names:[(0,o.BB)(t.children,o.qZ)]}}const a={grammar:"json",prepare:t=>t.replace(Gt,s=>s===","?" ":s==="+"?"0":s),mustParseWhole:!0,strings:(0,e.
gK)("string"),quoted:()=>({prefix:"",opening:1,closing:1,escapesQuotes:!1}),isOptional:t=>t.type===",",isGrouping:()=>!1,bodies:zt,blocks:(0,e.gK)(""),functions:(0,e.gK)(""),declared:re},n=(0,e.gK)("s\
ource_file block class_body enum_class_body lambda_literal"),i=(0,o.KT)("class_declaration object_declaration companion_object function_declaration"),r=(0,e.gK)("for_statement while_statement"),c=(0,e.
gK)(") ] } > -> ;"),u=(0,e.gK)("+ - * [ :: .. ..< < in is"),f=(0,e.gK)("navigation_expression index_expression call_expression unary_expression");function T(t){const s=[];for(const l of t.children.toReversed()){
const p=s.at(-1);r(l)&&l.children.at(-1)?.type===")"&&p?.isNamed&&!l.source.slice(l.end,p.start).includes(";")&&((0,e.di)(l,s.pop()),l.end=p.end),s.push(l)}(0,e.uq)(t,s.reverse())}const _=(0,e.gK)("an\
notated_expression infix_expression call_expression annotated_lambda"),k=t=>_(t)?t.children.flatMap(k):[t],P=t=>/^(?:fun|class|interface|object)$/.test((0,e.b6)(t));function E(t,s,l=(0,e.eo)(s[0],t,{start:0,
end:0})){return(0,e.uq)(l,s),Object.assign(l,{type:t,start:s[0]?.start,end:s.at(-1)?.end})}function A(t){if(t.type!=="annotated_expression")return[t];const s=k(t),l=s.filter(ct=>ct.type==="annotation"),
[p,O]=[l.at(-1),s.slice(l.length)],I=O[0]?.start===p.end?O.splice(0,1):[],Q=O.find(P),ot=Q&&O[O.indexOf(Q)+1],{next:ft}=t,et=O.length===0&&ft?.type.endsWith("_declaration")?ft:ot&&t;if(!et)return[t];if(E(
"annotation",[...p.children,...I],p),Q&&ot){const ct=(0,e.b6)(Q)==="fun",bt=O.at(-1);return ot.field="name",bt.type==="lambda_literal"&&(bt.type=ct?"block":"class_body"),[E(ct?"function_declaration":"\
class_declaration",[E("modifiers",l),...O],t)]}const pt=E("modifiers",[...l,...(0,e.uM)(et,"modifiers")?.children??[]]);return E(et.type,[pt,...et.children.filter(ct=>ct.type!=="modifiers")],et),[]}const j=/(^[a-z ]{0,80}class \w+(?:<.{0,200}>)?)\n(?=[a-z ]{1,80}constructor\()/gm,
X=t=>u(t)&&!!t.previous?.isNamed&&t.source.slice(t.previous.end,t.start).includes(`
`);function W(t){const s=()=>(0,e.uM)(t,"identifier");switch(t.type){case"property_declaration":return(0,o.Ol)((0,e.uM)((0,e.uM)(t,"variable_declaration"),"identifier"),"variable");case"class_paramete\
r":return(0,e.uM)(t,"val")??(0,e.uM)(t,"var")?(0,o.Ol)(s(),"member"):null;case"enum_entry":return(0,o.Ol)(s(),"member");case"type_alias":return(0,o.Ol)(s());case"secondary_constructor":return(0,o.Ol)(
(0,e.uM)(t,"constructor"))}const l=t.type==="function_declaration"?(0,e._9)(t,"name"):void 0;return l?.previous?.type==="."?{name:l,owner:l.previous.previous??void 0}:i(t)}const L={grammar:"kotlin",prepare:t=>t.
replace(j,"$1 "),hidesSemicolons:!0,strings:(0,e.gK)("string_literal multiline_string_literal character_literal"),interpolations:(0,e.gK)("interpolation"),isOptional:t=>t.type===","&&c(t.next)||t.type===
";"&&t.parent?.type==="enum_class_body",isGrouping:t=>(0,o.vD)(t)&&!f(t.parent),normalise(t){t.type==="source_file"&&(0,e.uq)(t,t.children.flatMap(A)),n(t)&&T(t),X(t)&&(t.spelling=`
${(0,e.b6)(t)}`)},bodies:n,blocks:(0,e.gK)(`if_expression when_expression when_entry for_statement while_statement do_while_statement
    try_expression catch_block finally_block anonymous_initializer`),functions:(0,e.gK)("function_declaration secondary_constructor anonymous_function lambda_literal getter setter"),declared:W,attributes:(0,e.
gK)("annotation")},ut=(0,o.ax)("** instanceof print"),de=(0,o.KT)(`function_definition method_declaration class_declaration interface_declaration
  trait_declaration enum_declaration`),ae=(0,e.gK)(`function_call_expression object_creation_expression scoped_call_expression
  class_constant_access_expression scoped_property_access_expression`),oe=(0,e.gK)("string encapsed_string"),ce=/(?<=[\s*])@(?:[A-Z]\w*[a-z\\]|[\w\\]+\(|(?:test|dataProvider|depends|required)\b).*?(?=\n[ \t*]{0,200}@|\*\/$)/gs;
function Se(t){return t.startsWith("/**")?[...t.matchAll(ce)].map(({0:s,index:l})=>{const p=s.replace(/\n[ \t]*\*/g,I=>" ".repeat(I.length)).trimEnd(),O=(p.match(/"[^"]*"|\w+|\S/g)??[]).join(" ");return{
start:l,end:l+p.length,spelling:O}}):[]}const he=({type:t,children:s})=>t==="array_element_initializer"&&s[1]?.type==="=>",Ae={grammar:"php",annotationsIn:Se,strings:(0,e.gK)("string encapsed_string h\
eredoc nowdoc shell_command_expression text_interpolation"),quoted:(0,o.L)(/[\\$]/),isOptional:t=>(0,o.UF)(t)||t.type==="arguments"&&t.children.length===2&&t.parent?.type==="object_creation_expression",
isGrouping:t=>(0,o.vD)(t)&&!ae(t.parent)&&t.previous?.type!=="instanceof"&&!ut(t),bodies:(0,e.gK)("program compound_statement declaration_list colon_block case_statement default_statement"),blocks:(0,e.
gK)(`if_statement else_if_clause else_clause for_statement foreach_statement while_statement do_statement
    try_statement catch_clause finally_clause switch_statement match_expression`),functions:(0,e.gK)("function_definition method_declaration anonymous_function arrow_function"),declared(t){return t.type===
"const_declaration"?(0,o.Ol)((0,e.uM)(t,"const_element")?.children[0],"variable"):he(t)?oe(t.children[0])?(0,o.dS)(t.children[0]):null:t.type==="enum_case"?(0,o.Ol)((0,e._9)(t,"name"),"member"):t.type===
"property_promotion_parameter"?(0,o.Ol)((0,e.uM)((0,e._9)(t,"name"),"name"),"constructed"):t.type!=="property_declaration"?de(t):(0,o.Ol)((0,e.uM)((0,e._9)((0,e.uM)(t,"property_element"),"name"),"name"),
"variable")},lists:t=>t.type==="arguments"||t.type==="array_element_initializer"&&!he(t),attributes:(0,e.gK)("attribute_list comment")},Te=(0,e.gK)("tuple expression_list tuple_pattern pattern_list"),
$e=(0,e.gK)("tuple import_from_statement future_import_statement with_clause"),Be=(0,e.gK)("( )"),Ce=(0,e.gK)(`argument_list parameters lambda_parameters list set dictionary list_pattern dict_pattern
  class_pattern import_from_statement future_import_statement with_clause`),De=(0,e.gK)("function_definition class_definition"),Ne=(0,o.ax)("^ await"),Ie=(0,o.KT)("function_definition class_definition");
function Re(t){return(t.type===","&&t.next===null&&t.parent?.type!=="print_statement"||(0,o.UF)(t))&&(Ce(t.parent)||!(0,o.y$)(t))}const Le=new Map([["generic_type","subscript"],["member_type","attribu\
te"]]),Pe=(0,e.gK)("binary_operator parenthesized_expression subscript");function je(t){if(t.type!=="binary_operator"||t.children[1]?.type!=="|")return t.type==="union_type";let s=t.parent;for(;Pe(s);)
s=s?.parent??null;return s?.type==="type"}const We=(0,e.gK)("conditional_expression interpolation"),Fe=t=>We(t.parent)&&(0,e.fO)(t)?.type==="named_expression";function le(t){const[s,l="",p=""]=/^([a-z]*)('''|"""|'|")/i.
exec((0,e.b6)(t))??[];if(s===void 0)return null;const O=[...l.toLowerCase().replace(/[uf]/g,"")].sort().join(""),I={escapesQuotes:!O.includes("r"),doublesBraces:/[ft]/i.test(l)};return{prefix:O,opening:s.
length,closing:p.length,...I}}function Ue({type:t,children:s}){if(t!=="concatenated_string")return null;const l=s.filter(I=>I.type!=="line_continuation"),p=new Set(l.map(I=>le(I)?.prefix)),O=l.some(I=>/\\\d{1,2}['"]+$/.
test((0,e.b6)(I)));return p.size===1&&!p.has(void 0)&&!O?l:null}function ge(t){const{parent:s}=t;return t.type!=="expression_statement"||t.children.length!==1||t.previous!==null&&s?.children.find(p=>p.
type!=="comment")!==t?!1:(s?.type==="module"||De(s?.parent))&&(0,e.fO)(t)?.type==="string"&&/^[ru]?['"]/i.test((0,e.b6)(t))}function ye(t){const s=t.parent?.parent;return s?.type!=="function_definitio\
n"||s.parent?.type!=="decorated_definition"?!1:s.parent.children.some(l=>l.type==="decorator"&&(0,e.fO)(l)?.type==="call")}function ze(t){const s=le(t),l=(0,o.tv)((0,e.b6)(t).slice(s.opening,-s.closing),
s);t.spelling=`${s.prefix}"${l.trim().replace(/\s+/g," ")}`}function Ge(t){if(t.type==="pair")return(0,e._9)(t,"key")?.type==="string"?(0,o.dS)((0,e._9)(t,"key")):null;const s=t.type==="assignment"?(0,e.
_9)(t,"left"):void 0;return s?.type==="identifier"?(0,o.Ol)(s,"variable"):s?.type==="attribute"&&/^self\.\w+$/.test((0,e.b6)(s))?(0,o.Ol)((0,e._9)(s,"attribute"),"constructed"):Ie(t)}const be=(0,e.gK)(
"module block");function xe({source:t,start:s}){let l=s;for(;t[l-1]===" "||t[l-1]==="	";)l--;return l===0||t[l-1]===`
`?t.slice(l,s):null}function Ye(t){const s=t.children.filter(p=>p.isNamed&&p.type!=="line_continuation"),l=s[0]&&xe(s[0]);for(const p of s)(xe(p)??l)!==l&&(p.type=`misindented_${p.type}`)}const He=String.
raw`"""(?:\\[^]?|[^\\])*?(?:"""|$)|'''(?:\\[^]?|[^\\])*?(?:'''|$)|"(?:\\[^]|[^\\\n"])*"?|'(?:\\[^]|[^\\\n'])*'?`,qe=new RegExp(`${He}|#.*|[()[\\]{}]|\\n\\s*`,"g");function Ze(t){let[s,l,p]=[0,0,-1];const O=t.
replace(qe,(I,Q)=>{if("([{".includes(I))s++;else if(")]}".includes(I))s--;else if(I.startsWith("#"))p=Q+I.length;else if(I.startsWith(`
`)){const ot=I.length-I.lastIndexOf(`
`)-1;if(s===0)l=ot;else if(ot<l&&Q!==p)return" ".repeat(I.length)}return I});return s===0?O:t}const Xe={grammar:"python",prepare:Ze,isDirective:t=>/^#\s*(?:-\*-\s*)?(?:en)?coding[:=]/.test(t),isDocstring:t=>ge(
t)&&!ye(t),strings:(0,e.gK)("string format_specifier"),interpolations:(0,e.gK)("interpolation"),quoted:le,piecesOf:Ue,isOptional:t=>t.type===";"||t.type==="line_continuation"||Re(t)||Be(t)&&$e(t.parent)&&
t.parent?.children.length!==2||t.field==="superclasses"&&t.children.length===2,isGrouping:t=>(0,o.vD)(t)&&!Ne(t)&&!Fe(t)||t.type==="tuple_pattern"&&t.children.length===3||t.type==="type"||t.type==="ty\
pe_parameter"&&t.parent?.type==="subscript"||je(t),normalise(t){t.type=Le.get(t.type)??t.type,be(t)&&Ye(t),Te(t)&&(0,e.uM)(t,",")&&(t.type="tuple"),ge(t)&&ye(t)&&ze(t.children[0]),t.type==="interpolat\
ion"&&(0,e.uM)(t,"=")&&(t.spelling=(0,e.b6)(t))},bodies:be,blocks:(0,e.gK)(`if_statement elif_clause else_clause for_statement while_statement try_statement except_clause
    finally_clause with_statement match_statement case_clause`),functions:(0,e.gK)("function_definition lambda"),declared:Ge,lists:(0,e.gK)("list tuple expression_list argument_list"),wrappers:(0,e.gK)(
"decorated_definition expression_statement"),attributes:(0,e.gK)("decorator")},Qe=(0,e.gK)("argument_list array hash"),Je=(0,e.gK)("( )"),Ve=(0,e.gK)("argument_list method_parameters"),tn=(0,e.gK)("ra\
nge splat_argument test_pattern"),en=(0,o.ax)("rescue"),nn=(0,o.YP)("&.","call element_reference binary"),sn=(0,o.KT)("method singleton_method class module"),rn={grammar:"ruby",isDirective:t=>/^#\s*(?:-\*-.*)?(?:frozen_string_literal|(?:en)?coding|shareable_constant_value):/.
test(t),strings:(0,e.gK)("string regex subshell delimited_symbol heredoc_body bare_string bare_symbol"),interpolations:(0,e.gK)("interpolation"),quoted:(0,o.L)(/\\|#[{$@]/),isOptional:t=>t.type===";"&&
t.parent?.type!=="block_parameters"||(0,o.UF)(t)&&Qe(t.parent)||Je(t)&&Ve(t.parent)&&(t.parent?.children.length??0)>2,isGrouping:t=>t.type==="parenthesized_statements"&&!!(0,e.fO)(t)&&!tn((0,e.fO)(t))&&
!en(t)&&!nn(t),bodies:(0,e.gK)("program body_statement block_body then else do begin ensure"),blocks:(0,e.gK)(`if unless elsif while until for case case_match when in_clause else begin rescue ensure i\
f_modifier
    unless_modifier while_modifier until_modifier rescue_modifier block do_block`),functions:(0,e.gK)("method singleton_method lambda"),declared(t){if(t.type==="pair")return(0,o.dS)((0,e._9)(t,"key"));
const s=t.type==="assignment"?(0,e._9)(t,"left"):void 0;return s?.type==="instance_variable"?(0,o.Ol)(s,"constructed"):s?.type==="constant"?(0,o.Ol)(s,"variable"):sn(t)},lists:(0,e.gK)("array argument\
_list block do_block")},an=(0,e.gK)("tuple_expression tuple_pattern tuple_type"),on=(0,e.gK)("match_arm where_clause"),cn=(0,e.gK)("return_expression break_expression continue_expression"),ln=(0,e.gK)(
"match_arm closure_expression"),un=(0,e.gK)("token_tree_pattern token_repetition_pattern token_repetition"),pn=t=>/_(?:statement|declaration|item|definition)$/.test(t.type),fn=(0,o.KT)(`function_item \
struct_item enum_item union_item trait_item type_item mod_item const_item
  static_item macro_definition`),_n=(0,o.KT)("field_declaration enum_variant associated_type","member"),mn=(0,e.gK)("for_expression while_expression"),dn=t=>t?.type==="!"||t?.type==="identifier"&&(0,e.
b6)(t)!=="in",hn=t=>un(t)||t?.type==="token_tree"&&t.next?.type==="*",gn=t=>an(t)||t?.type==="token_tree"&&t.children[0]?.type==="("&&!dn(t.previous),ue=t=>t?.type==="expression_statement"&&cn(t.children[0]);
function yn(t){return t.type!==","||hn(t.parent)?!1:t.next===null?on(t.parent):(0,o.UF)(t)&&!(gn(t.parent)&&(0,o.y$)(t))}function bn(t){if(t?.type!=="block"||!ln(t.parent)||t.children.length!==3)return!1;
const s=t.children[1];return!pn(s)||ue(s)||pe(s)}const pe=t=>t.type==="expression_statement"&&t.children.length===1;function xn({previous:t,next:s}){if(t===null||!pe(t)||mn(t.children[0]))return!1;let l=s;
for(;l?.type==="empty_statement";)l=l.next;return l?.type==="}"}const On={grammar:"rust",strings:(0,e.gK)("string_literal raw_string_literal"),isOptional:t=>yn(t)||t.type==="empty_statement"&&!xn(t)||
t.type===";"&&ue(t.parent),isGrouping:t=>(0,o.vD)(t)&&!(t.field==="function"&&(0,e.fO)(t)?.type==="field_expression")||ue(t)||pe(t)||bn(t),bodies:(0,e.gK)("source_file block declaration_list"),blocks:(0,e.
gK)(`if_expression for_expression while_expression loop_expression match_expression match_arm unsafe_block
    async_block const_block try_block`),functions:(0,e.gK)("function_item closure_expression"),declared(t){return t.type==="impl_item"?(0,o.Ol)((0,e._9)(t,"type"),"scope"):t.type==="field_initializer"?
(0,o.dS)((0,e._9)(t,"field")):t.type==="function_signature_item"?(0,o.Ol)((0,e._9)(t,"name"),"prototype"):fn(t)??_n(t)},lists:(0,e.gK)("array_expression tuple_expression arguments"),attributes:(0,e.gK)(
"attribute_item")},wn=(0,o.KT)("function_definition"),Kn={grammar:"bash",isDirective:t=>/^#(?:SBATCH|PBS|BSUB) /.test(t),strings:(0,e.gK)("string raw_string translated_string expansion heredoc_body"),
interpolations:(0,e.gK)("command_substitution"),quoted:(0,o.L)(/[\\$`!]/),isOptional:t=>t.type===";"&&t.parent?.type!=="c_style_for_statement",isGrouping:()=>!1,normalise(t){t.type==="heredoc_body"&&(t.
start=t.source.indexOf(`
`,t.previous?.end)+1),t.type==="test_command"&&t.children[0]?.type==="["&&/(?<!\\)\n/.test((0,e.b6)(t))&&(t.spelling=(0,e.b6)(t))},spacesSeparateWords:!0,bodies:(0,e.gK)("program compound_statement do\
_group subshell"),blocks:(0,e.gK)(`if_statement elif_clause else_clause for_statement c_style_for_statement while_statement
    case_statement case_item subshell command_substitution`),functions:(0,e.gK)("function_definition"),declared:t=>t.type==="variable_assignment"&&t.parent?.type!=="command"?(0,o.Ol)((0,e._9)(t,"name"),
"variable"):wn(t),wrappers:(0,e.gK)("declaration_command")},kn=(0,e.gK)("inline_table array");function fe(t){return t.type==="dotted_key"?t.children.filter(s=>s.isNamed).flatMap(fe):[(0,o.qZ)(t)]}function vn(t){
const s=p=>({name:t,kind:"element",names:[...p,(0,o.BB)(t.children,o.qZ)]});if(kn(t))return t.parent?.type==="array"?s([]):null;const l=t.children.find(p=>p.isNamed);return l&&t.type==="table_array_el\
ement"?s(fe(l)):l&&(t.type==="pair"||t.type==="table")?{name:l,kind:"key",names:fe(l)}:null}const En={grammar:"toml",mustParseWhole:!0,strings:(0,e.gK)("string quoted_key"),quoted:(0,o.L)(/\\|^(?:'''|""")/),
isOptional:o.UF,isGrouping:()=>!1,normalise(t){t.type==="quoted_key"&&/^.[\w-]+.$/.test((0,e.b6)(t))&&(t.spelling=(0,o.qZ)(t))},bodies:(0,e.gK)("document table table_array_element inline_table array"),
blocks:(0,e.gK)(""),functions:(0,e.gK)(""),declared:vn},Oe=(0,e.gK)("block_node flow_node"),we=(0,e.gK)("plain_scalar single_quote_scalar double_quote_scalar"),Ke=(0,e.gK)("block_mapping block_sequenc\
e flow_mapping flow_sequence"),Mn=(0,e.gK)("[ ] { } , ?"),Sn=/^(?:y|n|yes|no|on|off|true|false|null|~|=|<<|[-+]?\.(?:inf|nan)|[-+]?\.?[\d_][\da-fxotz_:.+\s-]*)$/i,An=/^\d+\.(?:\d+\.[\dx]|x)/;function ke(t){
const s=t.split(`
`).length-1;return s===0?t:`
`.repeat(s-1)||" "}function ve(t){const s=t.type==="plain_scalar"?(0,e.b6)(t):(0,e.b6)(t).slice(1,-1);return t.type==="double_quote_scalar"?s.replace(/(\\\n[ \t]*(?!\s))|\\(")|(\\.)|[ \t\n]+/gs,(p,O,I,Q)=>O?
"":I??Q??ke(p)):(t.type==="plain_scalar"?s:s.replaceAll("''","'")).replaceAll("\\","\\\\").replace(/[ \t\n]+/g,ke)}function Tn(t){const s=ve(t);return t.type==="plain_scalar"&&Sn.test(s)&&!An.test(s)?
s:`"${s}`}const $n=({source:t,start:s})=>s-t.lastIndexOf(`
`,s)-1;function Bn(t){const{source:s,start:l}=t,[p="",O]=/^.[-+]?(\d)?[-+]?/.exec((0,e.b6)(t))??[],I=s.indexOf(`
`,l)+1||s.length,Q=s.slice(I,t.end+Cn(/[ \t\n]*\n/y,s,t.end).length).split(`
`),ot=O?$n(t.parent?.parent??t)+Number(O):Q.find(bt=>/[^ ]/.test(bt))?.search(/[^ ]/)??1/0,ft=[(0,e.eo)(t,p.charAt(0),{start:l,end:l+p.length},p)];let[et,pt,ct]=[I,"",!1];for(const bt of Q){const[Bt,Ee]=[
bt.slice(ot),ft.at(-1)],Me=p.startsWith(">")&&/^[^ \t]/.test(Bt),me={start:et+ot,end:et+bt.length};Me&&ct?Object.assign(Ee,{end:me.end,spelling:`${Ee.spelling} ${Bt}`}):Bt!==""&&ft.push((0,e.eo)(t,"st\
ring_scalar",me,`"${pt}${Bt}`)),[et,pt,ct]=[me.end+1,Bt===""?`${pt}
`:"",Me]}p.includes("+")&&(ft.at(-1).spelling+=pt),(0,e.uq)(t,ft)}function Cn(t,s,l){return t.lastIndex=l,t.exec(s)?.[0]??""}function Dn(t){const s=(0,e.eo)(t,"block_sequence_item",t);return(0,e.uq)(s,
[(0,e.eo)(t,"-",{start:t.start,end:t.start+1},"-"),t]),s}function Nn(t){if(we(t))t.spelling=Tn(t);else if(t.type==="block_scalar")Bn(t);else{if(!t.type.startsWith("flow_")||Oe(t))return;t.type==="flow\
_pair"?t.type="block_mapping_pair":t.source.startsWith("{{",t.start)?t.spelling=(0,e.b6)(t):t.children.length===2?t.spelling=t.type==="flow_mapping"?"{}":"[]":t.type==="flow_mapping"?t.type="block_map\
ping":(t.type="block_sequence",(0,e.uq)(t,t.children.map(s=>s.isNamed?Dn(s):s)))}}function $t(t){const s=t.children.find(we);return s?ve(s):(0,e.b6)(t)}function _e(t,s){const l=({children:[p]})=>p?.field===
"key"&&$t(p)===s;return(0,e._9)(t?.children.find(Ke)?.children.find(l),"value")}function In(t){const s=t.type==="block_mapping_pair"?(0,e._9)(t,"key"):void 0;if(s)return{name:s,kind:"key",names:[$t(s)]};
if(t.type==="block_sequence_item"){const O=t.children.at(-1)?.children.find(Ke);return O?{name:t,kind:"element",names:[(0,o.BB)(O.children,$t)]}:null}if(t.parent?.type!=="document")return null;const[l,
p]=[_e(t,"kind"),_e(_e(t,"metadata"),"name")];return l&&p?{name:p,kind:"element",names:[`[${$t(l)} ${$t(p)}]`]}:null}const Rn={grammar:"yaml",mustParseWhole:!0,isDirective:t=>/^#(?:cloud-config$|@[ a-z])/.
test(t),strings:(0,e.gK)(""),isOptional:t=>Mn(t)||t.type==="---"&&t.parent?.previous===null&&!!t.next&&!(0,e.uM)(t.parent,"..."),isGrouping:Oe,normalise:Nn,bodies:(0,e.gK)("block_mapping block_sequenc\
e block_scalar"),blocks:(0,e.gK)(""),functions:(0,e.gK)(""),declared:In},Ln=[Xe,Ft,Ut,ie,wt,On,lt,L,ht,M,rn,Ae,Kn,Rn,a,En,d];function Pn(t,s){const l=(0,D.Le)(t,s);return Ln.find(p=>p.grammar===l)}}),
41738:(function(xt,rt,S){S.d(rt,{_9:function(){return F},b6:function(){return D},di:function(){return nt},eo:function(){return J},fO:function(){return e},gK:function(){return Y},uM:function(){return o},
uq:function(){return G}});const D=x=>x.source.slice(x.start,x.end),F=(x,w)=>x?.children.find($=>$.field===w),o=(x,w)=>x?.children.find($=>$.type===w);function e(x){const w=x?.children.filter($=>$.isNamed);
return w?.length===1?w[0]:void 0}function nt(x,w){w.parent=x,w.previous=x.children.at(-1)??null,w.next=null,w.previous&&(w.previous.next=w),x.children.push(w)}function G(x,w){x.children=[];for(const $ of w)
nt(x,$)}function J({source:x},w,{start:$,end:m},b){const g=/^\w/.test(w);return{type:w,field:null,isNamed:g,start:$,end:m,parent:null,children:[],previous:null,next:null,source:x,spelling:b}}function Y(x){
const w=new Set(x.match(/\S+/g));return Object.assign($=>!!$&&w.has($.type),{names:w})}}),39866:(function(xt,rt,S){S.d(rt,{In:function(){return it},Rc:function(){return H},_X:function(){return b}});var D=S(
56916),F=S(81651),o=S(53231),e=S(78312);const nt=/\.(?:md|mdx|markdown)$/i,G=/\.(?:ini|cfg|conf|cnf|toml|service|timer|socket|desktop|repo|lock)$|(?:^|[/.])(?:\w*config|\w+rc|gitmodules|flake8|Pipfile)$/i,
J=/^\[.*\](?=\s*(?:[#;]|$))/,Y=/(?:^|[/.])(?:Docker|Container)file(?:[.-][\w.-]*)?$/i,x=/^FROM\s.*\S/,w=/\/\*(?<![^\s;{}(),]..)(?![./])|<!--/g,$=/^(?:\/\/|--(?![\w-]+:)|;|%\s|#(?!.*\{$))/,m=/^(?:[)\]]|\{$|\}[\s)\];,]*$|<\/|\$\$|(?:end\w*|fi|done|esac|begin|as|is|returns)\b(?!\s*[:=]))/i,
b=/^\s*(?:@\w[\w.]*(?:\(.*\))?|#?\[[A-Z].*\])\s*$/,g=1e3,N=20,z=String.raw`[\p{L}_$][\p{L}\p{N}_$.-]*`,at=(0,o.x)(String.raw`^\(?(?:@?[\w-]+\s+){0,6}?(?:${`def defp defmodule defmacro defn fn fun func\
 function sub proc procedure class struct enum interface trait
  object protocol extension module type message service rpc model table view index trigger const let val var`.split(/\s+/).join("|")})\s+(?:(?:class|func|var|if not exists)\s+)?["'\x60]?(${z})`,"iu"),
M=(0,o.x)(String.raw`^(?:- |[\w<>,?*&[\]]+\s+){0,6}["'.#*&]?(${z})["']?\s*([({=:]|[?+]=|$)`,"u"),U=/^(?:return|if|else|elif|while|for|switch|case|throw|await|new|import|use|yield)\b(?!\s*[:=])/;class H{lines;isMarkdown;comments;header;sections;constructor(y,d){
const h=d.startsWith("\uFEFF")?1:0;this.lines=d.slice(h).split(`
`),this.isMarkdown=nt.test(y);const v=this.isMarkdown?Ot(this.lines):this.lines;this.comments=this.isMarkdown?ht(" ".repeat(h)+v.join(`
`),/<!--/g):ht(d,w),this.header=G.test(y)?J:Y.test(y)?x:null,this.sections=(0,D.Oo)(()=>this.findSections(v,h))}findSections(y,d){const h=[];let[v,R]=[d,null];for(const[B,K]of this.lines.entries()){const lt=this.
isInComment(v+q(K)+1),mt=this.isMarkdown?kt(y,B):_t(K,this.header);v+=K.length+1,K.trim()!==""&&(typeof mt=="object"&&!lt?R=Z(h,R,B+1,mt):this.isMarkdown&&R&&(R.lastLine=B+1))}for(const{parent:B,lastLine:K}of h.
toReversed())B&&(B.lastLine=Math.max(B.lastLine,K));return h}headersAbove({start:y,end:d}){let h=y;for(;h<d&&this.lines[h-1]?.trim()==="";)h++;if(!this.isMarkdown&&!this.header&&V(this.lines[h-1]??"")&&
this.comments.length===0)return[];const v=this.sections(),R=[],B=v[(0,F.v)(v.length,K=>v[K].line>h)-1];for(let K=B??null;K;K=K.parent)K.line<h&&K.lastLine>=h&&R.push({line:K.line,text:K.text});return R.
reverse()}headerBefore(y){const d=this.sections(),h=(0,F.v)(d.length,R=>d[R].line>=y);let v=d[h-1]??null;for(;v&&v.parent!==d[h]?.parent;)v=v.parent;return v&&{line:v.line,text:v.text}}isInComment(y){
const{comments:d}=this,h=d[(0,F.v)(d.length,v=>d[v].end>y)];return h!==void 0&&h.start<y}extentsOf(y){if(this.isMarkdown){const B=tt(y);return this.sections().filter(({text:K})=>tt(K)===B).map(K=>this.
extentOf(K))}const d=(0,e.OD)(y),h=d.at(-1);if(h===void 0)return[];const v=this.sections().filter(B=>B.text.includes(h)&&wt(B).at(-1)===h),R=v.map((B,K)=>({...this.extentOf(B,v[K+1]?.line),names:vt(B),
isPrototype:!gt(B)}));return(0,e.eY)(R,d).map(({start:B,end:K})=>({start:B,end:K}))}extentOf({line:y,lastLine:d,text:h,level:v},R=1/0){let[B,K]=[y,d];if(v<0)return{start:B,end:K};for(;b.test(this.lines[B-
2]??"");)B--;const lt=K===y&&(/[({]$/.test(h)||!/[=:]|[;,}]$/.test(h));for(;lt&&K+1<R&&this.lines[K]?.trim()&&q(this.lines[K]??"")>=v;)K++;return{start:B,end:K}}}function Z(C,y,d,h){const{level:v,text:R,
goesOn:B}=h;let K=y;for(;K&&K.level>v;)K=K.parent;if(K?.level===v){if(B)return Object.assign(K,{lastLine:d});K=K.parent}const lt={line:d,text:R,level:v,lastLine:d,parent:K};return C.push(lt),lt}function V(C){
const y=_t(C,null);return typeof y=="object"&&y.text!==""&&y.level===0&&!y.goesOn}const q=C=>C.length-C.trimStart().length,it=C=>q(C)+(/^\s*-(?:\s|$)/.test(C)?.5:0),tt=C=>(C.toLowerCase().match(/[\p{L}\p{N}]+/gu)??
[C]).join("-");function ht(C,y){const d=[];for(const{0:h,index:v}of C.matchAll(y)){if(v<(d.at(-1)?.end??0))continue;const R=h==="/*"?"*/":"-->",B=C.indexOf(R,v+2);d.push({start:v,end:B===-1?C.length:B+
R.length})}return d}function _t(C,y){const d=C.trim().slice(0,g);if($.test(d))return"remark";const[h]=y?.exec(C.slice(0,g))??[];return h?{level:-1,text:y===x?h.replace(/^.* AS /i,"FROM ").replace(/[:@].*/,
""):h}:{level:it(C),text:d,goesOn:m.test(d)}}function Ot(C){const y=h=>" ".repeat(h.length);let d;return C.map((h,v)=>{const[,R,B=""]=/^\s*(`{3,}|~{3,}|---)(.*)/.exec(h)??[];if(d!==void 0)R?.startsWith(
d)&&B.trim()===""&&(d=void 0);else if(R&&(R==="---"?v===0:!B.includes("`")))d=R;else return h.replace(/`[^`]*`/g,K=>K.replace("<!--",y));return y(h)})}function kt(C,y){const d=C[y]?.slice(0,g)??"",[,h,
v=""]=/^ {0,3}(#{1,6})(\s.*|$)/s.exec(d)??[];if(h)return{level:h.length-7,text:v.replace(/\s#+\s*$/,"").trim()};const[,R]=/^ {0,3}(=+|-{2,})\s*$/.exec(C[y+1]??"")??[];return R&&/^ {0,3}[^\s>|*+=-]/.test(
d)?{level:R.startsWith("=")?-6:-5,text:d.trim()}:"remark"}const gt=({text:C,line:y,lastLine:d})=>d>y||at().test(C);function wt(C){const{text:y,level:d}=C;if(d<0)return y.match(/[\p{L}\p{N}_$-]+/gu)??[];
if(U.test(y))return[];const[,h="",v]=at().exec(y)??M().exec(y)??[];return(v==="("||v==="")&&!gt(C)&&!/\{|=>/.test(y)?[]:(0,e.OD)(h)}const vt=C=>{const y=[];for(let d=C;d&&y.length<N;d=d.parent)y.push(
wt(d));return y.reverse().flat()}}),26180:(function(xt,rt,S){S.d(rt,{DQ:function(){return F},Dx:function(){return e},Z9:function(){return J}});var D=S(81651);class F{texts;starts;ends;constructor(x,w,$){
this.texts=x,this.starts=new Uint32Array(w),this.ends=new Uint32Array($)}get length(){return this.texts.length}overlapping(x){const w=(0,D.B)(this.ends,x.start+1);return{start:w,end:Math.max(w,(0,D.B)(
this.starts,x.end))}}within(x){const w=(0,D.B)(this.starts,x.start);return{start:w,end:Math.max(w,(0,D.B)(this.ends,x.end+1))}}offsetsOf({start:x,end:w}){return{start:this.starts[x]??0,end:this.ends[w-
1]??0}}offsetsAt(x){return this.offsetsOf({start:x,end:x+1})}slice(x,w){return this.texts.slice(x,w).join("\0")}}function o(Y,x,w,$=m=>m){const[m,b,g]=[[],[],[]];for(const{start:N,end:z}of x)for(const{
0:st,index:at}of $(Y.slice(N,z)).matchAll(w))m.push(st),b.push(N+at),g.push(N+at+st.length);return new F(m,b,g)}function e(Y){return o(Y,[{start:0,end:Y.length}],/(?<![^\n])[^\n]*\S/g)}const nt=/^(?:[ru]?(?:'''|"""|'|")|\/\*+!?|\/\/+!?|#+)|(?:'''|"""|'|"|\*\/)$/gi,
G=/(?<=\n)[ \t]*\*+(?!\S)/g;function J(Y,x){const w=$=>" ".repeat($.length);return o(Y,x,/\S+/g,$=>($.startsWith("/*")?$.replace(G,w):$).replace(nt,w))}})};
